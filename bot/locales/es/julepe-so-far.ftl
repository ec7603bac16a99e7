## La mesa en pocas palabras, para quien espera

julepe-so-far = -# Triunfo: **{ $suit }** · Plato **{ $pot }**
julepe-so-far-playing = En la mano: { $players }
julepe-so-far-taken = { $cards } · ganó { $player }
julepe-so-far-winning = { $cards } · va ganando { $player }
