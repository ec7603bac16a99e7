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
        [0] no robó
       *[other] robó { $count }
    }
julepe-brief-tricks = { $tricks }/{ $needed } bazas
julepe-takes-it = gana
julepe-pot = Plato
julepe-status-tricks = { $tricks } de { $needed } bazas
julepe-status-made = { julepe-tricks }
julepe-played = { $card } ({ $player })
julepe-line-turn-up = -# Pinta: { $card }
julepe-line-last = -# { julepe-line-taken }
julepe-line-swapped = { $player } tomó la pinta, { $card }, y necesita **{ $needed }** bazas.
julepe-line-doubled = { $player } tomó la pinta, { $card }, y sin { $needed } bazas paga **doble**.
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

## The result

julepe-closing = La partida se acaba: los julepes van a quien gana.
julepe-verdict-won =
    { $count ->
        [one] Gana { $players } con { julepe-tricks }.
       *[other] Empatan { $players }.
    }
julepe-verdict-failed =
    { $count ->
        [one] ¡Julepe! { $player } no llega y { $pays }.
       *[other] ¡Julepe a { $count }! { $pays }.
    }
julepe-pays =
    { $chips ->
        [0] no tiene con qué pagar
       *[other] paga { $chips }
    }
julepe-pays-double = paga doble: { $chips }
julepe-pay-together =
    { $chips ->
        [0] No tienen con qué pagar
       *[other] Pagan { $chips } en total
    }
julepe-verdict-nobody = Julepe para todos: nadie llega.
julepe-verdict-carried = El próximo plato empieza en { $chips }.
julepe-verdict-left = Sobre la mesa: { chips }.
julepe-verdict-alone =
    { $prize ->
        [nothing] Pasaron todos: nadie gana ni pierde fichas.
        [ante] Pasaron todos: { $player }, que repartía, recupera su apuesta.
       *[pot] Pasaron todos: { $player }, que repartía, se lleva el plato de { $chips }.
    }

## A seat's result in its parts. These fit both "Ganas 40 fichas." and "Ana +40".

julepe-account = **{ $player } { $net }** · { $reason }
julepe-reason =
    { $count ->
        [0] { $why }.
       *[other] { $why }: { $sum }.
    }
julepe-why-won = Con { julepe-tricks }
julepe-why-tied = Empate a { julepe-tricks }
julepe-why-safe = A salvo con { julepe-tricks }, pero alguien hizo más
julepe-why-alone = Nadie más jugó
julepe-why-failed =
    { $risk ->
        [three_tricks] Con la pinta hacían falta { $needed } bazas
        [double] Con la pinta, no llegar cuesta el doble
       *[none] Hacían falta { $needed } bazas
    }
julepe-why-broke = { $why }, pero no quedaban fichas para el julepe
julepe-part-pot = plato
julepe-part-penalties = julepes
julepe-part-half-pot = medio plato
julepe-part-half-penalties = mitad de los julepes
julepe-part-penalty = julepe
julepe-part-last-chips = julepe (todo lo que quedaba)
julepe-part-ante = apuesta

## A player's panel

julepe-mark = triunfo
julepe-caption-order =
    { $deck ->
        [spanish] De mayor a menor: 1, 3, 12, 11, 10, 7, 6, 5, 4, 2
       *[french] De mayor a menor: A, 3, K, Q, J, 7, 6, 5, 4, 2
    }
julepe-caption-swapped =
    { $risk ->
        [double] Quien reparte tomó la pinta: arriesga el doble
       *[three_tricks] Quien reparte tomó la pinta: necesita 3 bazas
    }
julepe-penalty =
    { $pots ->
        [2] pagas doble ({ $chips })
       *[1] pagas { $chips }
    }
julepe-between = entre { $least } y { $most }
julepe-penalty-short =
    { $chips ->
        [0] te quedas sin fichas
        [one] pagas tu última ficha
       *[other] pagas todo ({ $chips })
    }
julepe-choose-ahead = { $terms } Ya puedes elegir.
julepe-with-notice = { $notice } { $question }
julepe-stake-dealing = Repartes y debes jugar: haz { $wanted } bazas o { $penalty }. Ya puedes descartar.
julepe-stake-all = Haz { $wanted } bazas o { $penalty }.
julepe-stake-swapped = Tomaste la pinta: haz { $wanted } bazas o { $penalty }.
julepe-stake-all-in = Vas con todo: solo sigues si ganas, con { $needed } bazas o más.
julepe-stake-more =
    { $wanted ->
        [one] Haz { $wanted } baza más o { $penalty }.
       *[other] Haz { $wanted } bazas más o { $penalty }.
    }
julepe-stake-safe = A salvo. Gana quien haga más.
julepe-stake-lost = Ya no llegas: { $penalty }.
julepe-stake-passed = Pasaste, y pasar es gratis.
julepe-prompt-swap =
    ¿Cambias una a ciegas por { $card }? { $risk ->
        [three_tricks] Necesitarías 3 bazas, no 2.
       *[double] No llegar te costaría el doble.
    }
julepe-prompt-declare =
    { $ante ->
        [0] Pasa o juega: haz { $wanted } bazas o { $penalty }.
       *[other] Pasa gratis o juega por { $ante }: haz { $wanted } bazas o { $penalty }.
    }
julepe-prompt-discard = Cambia las cartas que quieras.
julepe-prompt-declare-all-in = Pasa gratis o juega con todo ({ $chips }): entonces solo sigues si ganas.
julepe-prompt-lead = Sales tú: juega cualquiera.
julepe-prompt-follow = Sigue el palo: { $suit }.
julepe-prompt-trump = Sin { $suit }: echa triunfo.
julepe-prompt-overtrump = Debes echar un triunfo mayor.
julepe-prompt-none =
    { $led ->
        [trump] Sin triunfos: la que sea.
       *[plain] Sin palo ni triunfo: la que sea.
    }
julepe-prompt-excused = Tu triunfo no gana: la que sea.
julepe-prompt-beat = Sigue el palo con una mayor.
julepe-button-swap = Cambiar una
julepe-button-no-swap = No cambiar
julepe-button-stay = Jugar así
julepe-button-pass = Pasar
julepe-button-keep = No cambiar ninguna
julepe-picker = Cambiar
julepe-picker-stay = Jugar y cambiar
julepe-pass-ahead = Pasar
julepe-lesson-swap = Repartes tú. La pinta marca el palo de triunfo, y puedes quedártela.
julepe-lesson-declare =
    El triunfo gana a los demás palos. { $rule ->
        [next_pot] Aquí ganar solo da el plato: sé prudente.
        [dealer] Aquí jugar es gratis: pagas si no llegas.
       *[players] Cuantos más y más altos, mejor.
    }
julepe-lesson-discard = Triunfos y ases ganan casi todas las bazas. El resto suele cambiarse.
julepe-lesson-play = Gana el triunfo más alto o, si no hay, la más alta del palo de salida.

## A hand told with every card. No Markdown: the terminal prints these too.

julepe-tell-deal = { $player } recibe { $cards }.
julepe-tell-turn-up = La pinta es { $card }: pintan { $suit }.
julepe-tell-swap = { $player } cambia a ciegas { $card } por la pinta.
julepe-tell-no-swap = { $player } deja la pinta.
julepe-tell-pass = { $player } pasa.
julepe-tell-keep = { $player } juega y se queda con las cinco.
julepe-tell-draw = { $player } juega, descarta { $discards }, y roba { $draws }.
julepe-result-won = { $player } se lleva { $chips } con { julepe-tricks }.
julepe-result-split = { $player } empata a { julepe-tricks } y se lleva la mitad: { $chips }.
julepe-result-safe =
    { $player } se salva con { julepe-tricks } y { $ante ->
        [0] no pierde nada.
       *[other] solo pierde la apuesta inicial: { $ante }.
    }
julepe-result-failed =
    ¡Julepe! { $player } hizo { julepe-tricks }, necesitaba { $needed } y paga { $pots ->
        [2] dos platos
       *[1] el plato
    }: { $ante ->
        [0] { $chips }.
       *[other] { $chips } además de su apuesta.
    }
julepe-result-next-pot = Los julepes abren el próximo plato: { $chips }.
julepe-result-broke =
    { $chips ->
        [0] ¡Julepe! { $player } hizo { julepe-tricks }, necesitaba { $needed } y ya no tiene con qué pagar.
       *[other] ¡Julepe! { $player } hizo { julepe-tricks }, necesitaba { $needed }{ $pots ->
            [2] , debe dos platos y
           *[1] { " " }y
        } paga todo lo que le queda: { $chips }.
    }
julepe-result-carried = Nadie hizo sus bazas, así que el próximo plato empieza en { $chips }.
julepe-result-alone =
    { $chips ->
        [0] Pasaron todos menos { $player }, que repartía. Nadie gana ni pierde fichas.
       *[other] Pasaron todos, así que { $player }, que repartía, se lleva el plato: { $chips }.
    }

## Statistics

julepe-stats-played = Manos jugadas en vez de pasar: { $count } de { $total } ({ $percent } %)
julepe-stats-made = Hizo sus bazas: { $count } de { $total } ({ $percent } %)
julepe-stats-failed = Le dieron julepe: { $count } de { $total } ({ $percent } %)
julepe-stats-best-pot = Mayor plato: { $chips }
