## House rules

julepe-must-beat = montar_y_pisar
julepe-must-beat-description = Regla de la casa: hay que superar la mejor carta de la baza si se puede (por defecto, no)
julepe-must-beat-on = Obligado montar y pisar
julepe-must-beat-off = Sin obligación de montar
julepe-may-excuse = excusarse
julepe-may-excuse-description = Regla de la casa: no hay que echar un triunfo que no puede ganar la baza (por defecto, no)
julepe-may-excuse-on = Se puede guardar el triunfo que no gana
julepe-may-excuse-off = Obligado fallar siempre
julepe-stake = quién_pone
julepe-stake-description = Regla de la casa: quién pone la apuesta inicial (por defecto, todo el que juega)
julepe-stake-players = Pone todo el que juega
julepe-stake-dealer = Solo pone quien reparte
julepe-swap-risk = riesgo_de_la_pinta
julepe-swap-risk-description = Regla de la casa: qué arriesga quien toma la pinta (por defecto, necesita tres bazas)
julepe-swap-risk-three-tricks = Con la pinta, tres bazas
julepe-swap-risk-double = Con la pinta, julepe doble
julepe-penalties = julepes
julepe-penalties-description = Regla de la casa: adónde va lo que pagan los que no llegan (por defecto, a quien gana)
julepe-penalties-winner = Los julepes van a quien gana
julepe-penalties-next-pot = Los julepes van al plato siguiente
julepe-rules = reglas
julepe-rules-description = Un conjunto de reglas de la casa; las que indiques aparte mandan sobre él
julepe-rules-standard = Reglas estándar
julepe-rules-spanish = Reglas españolas

## The rules

julepe-rules-aim-title = El julepe en un minuto
julepe-rules-aim =
    Recibes cinco cartas y un palo es **triunfo**: gana a los otros tres. Luego eliges:
    - **Pasar**, que es gratis.
    - **Jugar**: { $stake ->
        [dealer] intentas
       *[players] pones la apuesta inicial e intentas
    } hacer al menos **dos de las cinco bazas**.

    Quien hace más bazas se lleva el plato. A quien juega y no llega le *dan julepe*: paga un plato entero.

    La baraja tiene 40 cartas, y al 3 solo le gana el as. De mayor a menor: **{ julepe-order }**.

    Es un juego para seis, aunque también pueden jugar de dos a cinco.†

    { rules-footnote }
julepe-rules-deal-title = Antes de las bazas
julepe-rules-deal =
    1. **La pinta.** { $stake ->
        [dealer] Solo quien reparte pone la apuesta inicial. Tras
       *[players] Tras
    } repartir se descubre una carta. Su palo es el triunfo.
    2. **El cambio a ciegas.** Antes de nada,† quien reparte puede cambiar una de sus cartas por la pinta, sin mirar ninguna. { $swap_risk ->
        [double] Si lo hace y no llega, paga **dos** platos.
       *[three_tricks] Si lo hace, necesita **tres** bazas.
    }
    3. **Pasar o jugar**, por turno desde su izquierda. Quien reparte debe jugar y, si nadie más juega, se lleva el plato sin más.†
    4. **El descarte.** Si juegas, { $stake ->
        [dealer] descartas
       *[players] pones la apuesta inicial, descartas
    } hasta cinco cartas y robas otras tantas. Los demás ven cuántas, nunca cuáles.†

    Si se acaba el mazo se barajan los descartes, menos los que acabas de soltar.†

    { rules-footnote }
julepe-rules-tricks-title = Las cinco bazas
julepe-rules-tricks =
    Sale, con cualquier carta, el primero que siga en la mano a la izquierda de quien reparte. Los demás juegan una cada uno:
    1. **Sigue el palo** si puedes.
    2. Si no puedes, **juega un triunfo**{ $may_excuse ->
        [on] , salvo que ninguno de los tuyos supere la mejor carta.
       *[off] .
    }
    3. En otro caso, juega cualquier carta.

    { $must_beat ->
        [on] Hay que **montar y pisar**: supera la mejor carta si alguna de esas puede.
       *[off] No estás obligado a intentar ganar.
    } Gana la baza el triunfo más alto; si no hay triunfos, la carta más alta del palo de salida. Quien la gana sale en la siguiente.
julepe-rules-payments-title = Quién paga
julepe-rules-payments =
    El plato { $stake ->
        [dealer] es la apuesta de quien reparte
       *[players] son las apuestas iniciales
    }, más lo que quedara de antes.
    - **No llegas a tus bazas:** pagas un plato entero, o todo lo que tengas.† { $swap_risk ->
        [double] Quien tomó la pinta paga dos.
       *[three_tricks] También paga quien tomó la pinta y solo hizo dos.†
    }
    - **Haces más bazas** que los demás que se salvan: { $penalties ->
        [next_pot] te llevas el plato; si hay empate, se divide. Los pagos van al plato siguiente, pero desde la última mano son para quien gana.†
       *[winner] te llevas el plato y esos pagos. Si hay empate, se dividen.
    }
    - **Te salvas, pero otro hace más:** { $stake ->
        [dealer] no pagas julepe.
       *[players] solo pierdes la apuesta inicial.
    }
    - **Nadie se salva:** todo queda para la mano siguiente, y la partida sigue hasta que alguien lo gane.†

    Por ejemplo, el plato es de 15 y tres jugadores hacen 3, 1 y 1 bazas. Dos pagan 15 cada uno y { $penalties ->
        [next_pot] quien gana se lleva 15. El plato siguiente empieza con 30.
       *[winner] quien gana se lleva 45.
    }

    Gana la partida quien termina con más fichas.

    { rules-footnote }
julepe-rules-house-title = Reglas de la casa y fuentes
julepe-rules-house =
    Opciones de `/julepe`:
    - `montar_y_pisar`: supera la mejor carta si puedes.
    - `excusarse`: guárdate el triunfo que no puede ganar.
    - `quién_pone`: solo pone quien reparte.
    - `riesgo_de_la_pinta`: quien la toma necesita dos bazas, y paga doble si no llega.
    - `julepes`: los pagos van al plato siguiente.†
    - `reglas`: las **{ julepe-rules-spanish }** son las cuatro primeras, un conjunto nuestro.†

    -# Fuentes: gamerules.com (el juego), Club Conservador de Cartes i Jocs (las dos primeras), Fournier (las dos siguientes) y el bourré (la quinta).
    { rules-footnote }
julepe-picture-high = Las cinco altas, de mayor a menor
julepe-picture-low = Las cinco bajas, de mayor a menor
julepe-picture-strong = Pintan { julepe-example-trump }: buena mano
julepe-picture-weak = Pintan { julepe-example-trump }: mano floja
julepe-picture-followed = Pintan { julepe-example-trump }: gana el 3
julepe-picture-trumped = Pintan { julepe-example-trump }: gana el 2
