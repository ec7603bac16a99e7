## La mesa en pocas palabras, para quien espera

julepe-so-far = -# Triunfo: **{ $suit }** · Plato **{ $pot }**
julepe-so-far-swapped = -# { $player } tomó la pinta
julepe-so-far-playing = -# En juego: { $players }
julepe-so-far-taken =
    { $taken ->
        [1] Baza { $number } para { $player }
       *[other] Baza { $number } para { $player } (lleva { $taken })
    }
julepe-so-far-winning = Baza { $number }: va ganando { $player }
julepe-so-far-one = -# { $card } { $player }
julepe-so-far-two = -# { $card } { $player } · { $then } { $by }
