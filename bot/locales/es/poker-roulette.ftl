poker-roulette-name = Ruleta de póker
poker-roulette-command = ruleta-de-póker
poker-roulette-description = Abre una mesa de ruleta de póker para 2 a 5 jugadores
poker-roulette-pitch = Reúne cinco cartas del palo o del valor de la primera y apuesta a que forman la mejor mano de póker.
poker-roulette-betting = apuestas
poker-roulette-betting-description = Una ronda de apuestas antes de mostrar las cartas (activada por defecto)
poker-roulette-betting-on = Una ronda de apuestas
poker-roulette-betting-off = Sin apuestas

## Hands

poker-roulette-category =
    { $category ->
        [FIVE_OF_A_KIND] Repóker
        [STRAIGHT_FLUSH] Escalera de color
        [FOUR_OF_A_KIND] Póker
        [FULL_HOUSE] Full
        [FLUSH] Color
        [STRAIGHT] Escalera
        [THREE_OF_A_KIND] Trío
        [TWO_PAIR] Doble pareja
        [PAIR] Pareja
       *[HIGH_CARD] Carta alta
    }
poker-roulette-hand =
    { $category ->
        [FIVE_OF_A_KIND] repóker de { $first }
        [STRAIGHT_FLUSH] escalera de color, { $ranks }
        [FOUR_OF_A_KIND] póker de { $first }
        [FULL_HOUSE] full de { $first } y { $second }
        [FLUSH] color, { $ranks }
        [STRAIGHT] escalera, { $ranks }
        [THREE_OF_A_KIND] trío de { $first }
        [TWO_PAIR] doble pareja de { $first } y { $second }
        [PAIR] pareja de { $first }
       *[HIGH_CARD] carta alta, { $ranks }
    }
poker-roulette-ranks =
    { $rank ->
        [A] ases
        [K] reyes
        [Q] damas
        [J] jotas
        [T] dieces
        [9] nueves
        [8] ochos
        [7] sietes
        [6] seises
        [5] cincos
        [4] cuatros
        [3] treses
       *[2] doses
    }

## The table

poker-roulette-pot = Bote **{ $chips }**
poker-roulette-current-bet = Apuesta **{ $chips }**
poker-roulette-dealing = Repartiendo hasta cinco…
poker-roulette-showdown-next = Todo repartido. A mostrar…
poker-roulette-waiting-bet = Habla { $player }: pasa o apuesta
poker-roulette-waiting-call = Habla { $player }: { $chips } para igualar
poker-roulette-status-cards = { $held } de { $of } cartas
poker-roulette-brief =
    { $action ->
        [check] pasó
        [fold] no va
        [call] igualó { $bet }
        [bet] apostó { $bet }
        [raise] subió a { $bet }
       *[all-in] todo: { $bet }
    }
poker-roulette-status-all-in = va con todo
poker-roulette-status =
    { $action ->
        [check] pasó
        [fold] se retiró
        [call] igualó { $bet }
        [bet] apostó { $bet }
        [raise] subió a { $bet }
        [raise-all-in] con todo, a { $bet }
       *[all-in] con todo: { $bet }
    }
poker-roulette-action =
    { $action ->
        [check] { $player } pasa
        [fold] { $player } se retira
        [call] { $player } iguala { $bet }
        [bet] { $player } apuesta { $bet }
        [raise] { $player } sube a { $bet }
        [raise-all-in] { $player } sube a { $bet }, con todo
       *[all-in] { $player } va con todo ({ $bet })
    }
poker-roulette-recent = { $actions }.
poker-roulette-filled =
    A { $player } ya no le servía ninguna carta, así que completó con { $count ->
        [one] la siguiente
       *[other] las { $count } siguientes
    }.
poker-roulette-shows = { $cards } · { $player }: { $hand }

## The result

poker-roulette-which-pot =
    { $which ->
        [main] el bote principal de **{ $chips }**
        [side] un bote secundario de **{ $chips }**
       *[only] el bote de **{ $chips }**
    }
poker-roulette-wins = { $player } gana { $pot } con { $hand }.
poker-roulette-split = { $shares } empatan con { $hand } y se reparten { $pot }.
poker-roulette-share = { $player } ({ $chips })
poker-roulette-takes-unseen = { $player } se lleva { $pot } sin mostrar sus cartas: nadie más siguió.
poker-roulette-takes-unopposed = { $player } se lleva { $pot }: los demás que pusieron en él se retiraron.
poker-roulette-returned = { $player } recupera { $chips } que nadie igualó.
poker-roulette-account = **{ $player } { $net }** · { $sum }
poker-roulette-account-folded = **{ $player } { $net }** · se retiró: { $sum }
poker-roulette-part-pot = bote
poker-roulette-part-main-pot = bote principal
poker-roulette-part-share = parte del bote
poker-roulette-part-side-pots =
    { $count ->
        [one] bote secundario
       *[other] botes secundarios
    }
poker-roulette-part-ante = apuesta inicial
poker-roulette-part-bet = apostado
poker-roulette-part-returned = devuelto sin igualar
poker-roulette-net = { $player }: { $net }
poker-roulette-kicker = { $hand } y { $rank } de desempate
poker-roulette-verdict =
    { $count ->
        [one] Gana { $players } con { $hand }.
       *[other] { $players } empatan con { $hand }.
    }
poker-roulette-verdict-unseen = Gana { $player }: nadie más siguió.
poker-roulette-verdict-side = Bote secundario: { $players }.

## The private panel

poker-roulette-stock-mark = base
poker-roulette-your-hand = Tienes { $hand }
poker-roulette-you-had = Tenías { $hand }. { poker-roulette-sum }
poker-roulette-sum = La cuenta: { $sum }.
poker-roulette-reason-folded = Te retiraste: { $sum }.
poker-roulette-collecting = Tu base guarda { $suit }, { $rank } y comodines
poker-roulette-stock-dealt = Tu primera carta es tu base. Te quedas con las de su palo o su valor, y con los comodines.
poker-roulette-pairs = -# Recibiste (**guardada**, `descartada`): { $pairs }
poker-roulette-earlier-pairs = …
poker-roulette-then = { $head } · { $last }
poker-roulette-pair = { $first } { $second }
poker-roulette-kept = **{ $card }**
poker-roulette-thrown = `{ $card }`
poker-roulette-you-filled =
    { $count ->
        [one] Ya no servía ninguna: robaste una cualquiera
       *[other] Ya no servía ninguna: robaste { $count } cualesquiera
    }
poker-roulette-you-are-all-in = Vas con todo: has puesto { $chips } en total.
poker-roulette-you-folded = Te retiraste.
poker-roulette-prompt-bet = Pasa gratis o apuesta.
poker-roulette-prompt-call = Iguala { $chips }, sube o retírate.
poker-roulette-prompt-call-all = Igualar te cuesta todo: { $chips }.
poker-roulette-prompt-no-caller = Iguala { $chips } o retírate: nadie podría pagar más.
poker-roulette-prompt-not-reopened = Iguala { $chips } o retírate: no fue una subida completa.
poker-roulette-lesson-bet = Gana la mejor mano. Aquí el color abunda, así que un trío es poco.
poker-roulette-lesson-call = Gana la mejor mano. Quien apuesta suele llevar color alto o más.
poker-roulette-ahead = Pasar / retirarse
poker-roulette-button-fold = Retirarse
poker-roulette-button-check = Pasar
poker-roulette-button-call = Igualar { $chips }
poker-roulette-button-call-all = Igualar { $chips } (con todo)
poker-roulette-button-bet = Apostar { $chips }
poker-roulette-button-raise = Subir a { $chips }
poker-roulette-button-pot = Apostar { $chips } (bote)
poker-roulette-button-raise-again = Subir a { $chips } (pagas { $cost })
poker-roulette-button-all-in = Con todo: { $chips }
poker-roulette-title-bet = Apostar
poker-roulette-title-raise = Subir tu apuesta hasta
poker-roulette-button-other = Otra cifra…

## Narration and statistics

poker-roulette-told = { $action }.
poker-roulette-told-antes = Las apuestas iniciales forman un bote de { $chips }.
poker-roulette-told-stock = { $player } recibe su carta base: { $cards }.
poker-roulette-told-active =
    { $player } recibe { $cards } y { $count ->
        [0] no se queda con ninguna
        [1] se queda con { $kept }
       *[other] se queda con las dos
    }.
poker-roulette-told-fill = Ya no le sirve ninguna carta, así que { $player } completa con { $cards }.
poker-roulette-told-holds = { $player } tiene { $cards }: { $hand }.
poker-roulette-told-takes = { $player } se lleva { $chips } del bote.
poker-roulette-stats-won = Manos ganadas: **{ $count }** de { $hands } ({ $percent } %)
poker-roulette-stats-showdowns = Manos mostradas: **{ $count }** de { $hands } ({ $percent } %)
poker-roulette-stats-best-pot = Mayor bote: **{ $chips }**
poker-roulette-stats-best-hand = Mejor mano mostrada: **{ $hand }**

## The rules

poker-roulette-rules-deal-title = Reúne cinco cartas
poker-roulette-rules-deal =
    De dos a cinco jugadores, con 52 cartas y dos comodines. La mejor mano de póker gana el bote.

    1. Todos ponen la apuesta inicial.†
    2. Recibes en secreto una **carta base**, la primera de tus cinco. Si es un comodín, vuelve al mazo† y recibes otra.
    3. Recibes cartas de dos en dos hasta tener cinco. Te quedas con las del **palo o el valor** de tu carta base† y con los **comodines**. Las demás se descartan, y se barajan cuando se acaba el mazo.

    El reparto es automático. Los demás ven cuántas cartas guardas, nunca cuáles.† Si te sirven las dos y solo cabe una, te quedas con el comodín o, si no hay, con la mejor.† Si ya no queda ninguna que te sirva, completas con las siguientes.†

    { rules-footnote }
poker-roulette-rules-hands-title = Qué mano gana
poker-roulette-rules-hands =
    De mejor a peor:†
    1. **Repóker**: cinco iguales
    2. **Escalera de color**: cinco seguidas del mismo palo
    3. **Póker**: cuatro iguales
    4. Full: un trío y una pareja
    5. **Color**: cinco del mismo palo
    6. Escalera: cinco seguidas (A-2-3-4-5 es la más baja)
    7. **Trío**
    8. Doble pareja
    9. **Pareja**
    10. Carta alta

    La intuición del hold'em engaña: aquí unas **cuatro manos de cada diez son color**, y las que no están en negrita casi nunca salen.

    { rules-footnote }
poker-roulette-rules-betting-title = Una ronda de apuestas
poker-roulette-rules-betting =
    Salvo en las mesas sin apuestas, hay una ronda sin límite,† que empieza a la izquierda de quien reparte.

    - ¿Nada que pagar? **Pasa** para seguir gratis, o **apuesta**.
    - ¿Alguien apostó? **Iguala**, **sube** o **retírate** de la mano.
    - Cada apuesta o subida añade al menos la apuesta inicial, y no menos que la mayor subida anterior. Siempre puedes ir **con todo** por menos.
    - Si ya hablaste, solo puedes subir si desde entonces la apuesta ha crecido ese mínimo.
    - No puedes apostar ni subir si nadie podría pagar más.

    { rules-footnote }
poker-roulette-rules-showdown-title = Cartas sobre la mesa
poker-roulette-rules-showdown =
    Quienes siguen en la mano muestran sus cartas, y la mejor mano se lleva el bote. Si solo queda un jugador, no muestra nada.

    - **El comodín vale por cualquier carta.**† En un color, es la más alta que falte.
    - Entre manos del mismo tipo ganan las cartas más altas. El palo nunca desempata, y un comodín vale igual que la carta real.†
    - A cada rival le ganas como mucho lo que pusiste tú. El resto forma un **bote secundario** para los demás, y lo que nadie igualó se devuelve.†
    - Las manos iguales se reparten el bote. Las fichas sueltas van a los ganadores, desde la izquierda de quien reparte.†

    -# El Poker Roulette de pagat.com, de Ross Dubery, es otro juego, con una carta común en el centro.
    { rules-footnote }
poker-roulette-rules-row-stock = Tu carta base
poker-roulette-rules-row-kept = Sirven: palo, valor o comodín
poker-roulette-rules-row-thrown = Se descartan
poker-roulette-rules-row-joker = Este comodín es un as…
poker-roulette-rules-row-natural = …y empata con este color
