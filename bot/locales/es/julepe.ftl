## The command and the lobby

julepe-name = Julepe
julepe-command = julepe
julepe-description = Abre una mesa de julepe, el juego de bazas de la baraja española, de 2 a 6 jugadores
julepe-pitch = Cinco cartas y un palo de triunfo: pasa gratis, o juega y haz dos bazas para no pagar el plato.

## Phrases used below

julepe-tricks =
    { $tricks ->
        [one] { $tricks } baza
       *[other] { $tricks } bazas
    }
julepe-order =
    { $deck ->
        [spanish] as (1), 3, rey (12), caballo (11), sota (10), 7, 6, 5, 4, 2
       *[french] A, 3, K, Q, J, 7, 6, 5, 4, 2
    }
julepe-example-trump =
    { $deck ->
        [spanish] oros
       *[french] diamantes
    }

## The table

julepe-fact-trump = Triunfo: **{ $suit }**
julepe-fact-pot =
    { $carried ->
        [0] Plato **{ $pot }**
       *[other] Plato **{ $pot }** ({ $carried } de antes)
    }
julepe-status-passed = pasó
julepe-status-in = juega
julepe-status-drew =
    { $count ->
        [0] sin descarte
       *[other] robó { $count }
    }
julepe-status-tricks = { $tricks } de { $needed } bazas
julepe-status-made = { julepe-tricks }
julepe-played = { $card } ({ $player })
julepe-line-turn-up = -# Pinta: { $card }
julepe-line-last = -# { julepe-line-taken }
julepe-line-swapped = { $player } tomó la pinta, { $card }, y necesita **3** bazas.
julepe-line-taken = { $player } ganó la baza { $number }: { $plays }
julepe-line-trick = **Baza { $number } de 5:** { $plays }
julepe-waiting =
    { $task ->
        [swap] { $player } decide si toma la pinta
        [declare] { $player } decide si juega o pasa
        [discard] { $player } elige su descarte
        [lead] Sale { $player }
       *[play] Le toca a { $player }
    }

## The result. No Markdown: the terminal prints these too.

julepe-result-won = { $player } se lleva { $chips } con { julepe-tricks }.
julepe-result-split = { $player } empata a { julepe-tricks } y se lleva la mitad: { $chips }.
julepe-result-safe = { $player } se salva con { julepe-tricks } y solo pierde la apuesta inicial: { $chips }.
julepe-result-failed = ¡Julepe! { $player } hizo { julepe-tricks }, necesitaba { $needed } y paga el plato: { $chips } además de su apuesta.
julepe-result-broke =
    { $chips ->
        [0] ¡Julepe! { $player } hizo { julepe-tricks }, necesitaba { $needed } y ya no tiene con qué pagar.
       *[other] ¡Julepe! { $player } hizo { julepe-tricks }, necesitaba { $needed } y paga todo lo que le queda: { $chips }.
    }
julepe-result-carried = Nadie hizo sus bazas, así que el próximo plato empieza en { $chips }.
julepe-result-alone =
    { $chips ->
        [0] Pasaron todos menos { $player }, que repartía. Nadie gana ni pierde fichas.
       *[other] Pasaron todos, así que { $player }, que repartía, se lleva el plato: { $chips }.
    }

## A player's panel

julepe-mark = triunfo
julepe-penalty =
    { $pot ->
        [growing] pagarás el plato (al menos **{ $chips }**)
       *[fixed] pagarás el plato, ahora de **{ $chips }**
    }
julepe-penalty-short =
    { $chips ->
        [0] te quedarás sin fichas
       *[other] pagarás todo lo que te queda, **{ $chips }**
    }
julepe-stake-undecided = Pasar es gratis. Jugar cuesta { $ante }: luego haz **{ $wanted }** bazas o { $penalty }.
julepe-stake-dealing = Repartes tú, así que debes jugar y pones { $ante }. Haz **{ $wanted }** bazas o { $penalty }.
julepe-stake-all = Haz **{ $wanted }** bazas o { $penalty }.
julepe-stake-more =
    { $wanted ->
        [one] Haz **{ $wanted }** baza más o { $penalty }.
       *[other] Haz **{ $wanted }** bazas más o { $penalty }.
    }
julepe-stake-safe = Estás **a salvo** con { julepe-tricks }. Quien haga más se lleva el plato.
julepe-stake-lost = Ya no llegas a { $needed } bazas, así que { $penalty }.
julepe-stake-passed = Pasaste: esta mano no te cuesta nada.
julepe-prompt-swap = ¿Cambias a ciegas una de tus cartas por la pinta ({ $card })? Necesitarías 3 bazas en vez de 2.
julepe-prompt-declare = ¿Juegas esta mano o pasas?
julepe-prompt-discard = Elige las cartas que descartas y robarás otras tantas. O quédate con las cinco.
julepe-prompt-lead = Sales tú: juega la carta que quieras.
julepe-prompt-follow = Debes seguir el palo: { $suit }.
julepe-prompt-trump = No tienes { $suit }, así que debes jugar un triunfo.
julepe-prompt-none =
    { $led ->
        [trump] No tienes triunfos: juega la carta que quieras.
       *[plain] No tienes { $suit } ni triunfos: juega la carta que quieras.
    }
julepe-prompt-beat = { $duty } Puedes superar la mejor carta ({ $card }), y es obligatorio.
julepe-button-swap = La { $position }.ª
julepe-button-no-swap = No cambiar
julepe-button-stay = Jugar por { $ante }
julepe-button-pass = Pasar
julepe-button-keep = Quedarme con las cinco
julepe-picker = Cartas que descartas…
julepe-pass-ahead = Pasar cuando me toque
julepe-lesson-swap = La pinta marca el palo de triunfo. Quien reparte puede tomarla antes de ver sus cartas. Ante la duda, no cambies.
julepe-lesson-declare = En cada baza todos juegan una carta y gana la mejor; el triunfo gana a los demás palos. Con dos buenos triunfos vale la pena jugar, y antes puedes cambiar cartas.
julepe-lesson-discard = Los triunfos y los ases ganan casi todas las bazas: quédate con ellos y cambia el resto.
julepe-lesson-play = Gana la baza el triunfo más alto o, si no hay, la carta más alta del palo de salida. De mayor a menor: { julepe-order }.

## A hand told in the terminal

julepe-tell-deal = { $player } recibe { $cards }.
julepe-tell-turn-up = La pinta es { $card }: pintan { $suit }.
julepe-tell-swap = { $player } cambia a ciegas { $card } por la pinta.
julepe-tell-no-swap = { $player } deja la pinta.
julepe-tell-pass = { $player } pasa.
julepe-tell-keep = { $player } juega y se queda con las cinco.
julepe-tell-draw = { $player } juega, descarta { $discards } y roba { $draws }.

## Statistics

julepe-stats-played = Manos jugadas en vez de pasar: { $count } de { $total } ({ $percent } %)
julepe-stats-made = Hizo sus bazas: { $count } de { $total } ({ $percent } %)
julepe-stats-failed = Le dieron julepe: { $count } de { $total } ({ $percent } %)
julepe-stats-best-pot = Mayor plato: { $chips }
