## La mesa en pocas palabras, para quien espera

julepe-so-far = -# Triunfo: **{ $suit }** · Plato **{ $pot }**
julepe-so-far-swapped = -# { $player } tomó la pinta
julepe-so-far-playing = -# Jugadores dentro: **{ $count }**
julepe-so-far-taken = { $cards } · ganó { $player }
julepe-so-far-winning = { $cards } · va ganando { $player }
