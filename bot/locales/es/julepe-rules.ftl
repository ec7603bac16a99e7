## House rules

julepe-must-beat = montar_y_pisar
julepe-must-beat-description = Regla de la casa: hay que superar la mejor carta de la baza si se puede (por defecto, no)
julepe-must-beat-on = Obligado montar y pisar
julepe-must-beat-off = Sin obligación de montar

## The rules

julepe-rules-aim-title = El julepe en un minuto
julepe-rules-aim =
    Recibes cinco cartas y un palo es **triunfo**: gana a los otros tres. Luego eliges:
    - **Pasar**, que es gratis.
    - **Jugar**: pones la apuesta inicial e intentas hacer al menos **dos de las cinco bazas**.

    Quien hace más bazas se lleva el plato. A quien juega y no llega le *dan julepe*: paga un plato entero.

    La baraja tiene 40 cartas, y al 3 solo le gana el as. De mayor a menor: **{ julepe-order }**.

    Es un juego para seis, aunque también pueden jugar de dos a cinco.†

    { rules-footnote }
julepe-rules-deal-title = Antes de las bazas
julepe-rules-deal =
    1. **La pinta.** Tras repartir se descubre una carta. Su palo es el triunfo.
    2. **El cambio a ciegas.** Antes de nada,† quien reparte puede cambiar una de sus cartas por la pinta, sin mirar ninguna. Si lo hace, necesita **tres** bazas.
    3. **Pasar o jugar**, por turno desde su izquierda. Quien reparte debe jugar y, si nadie más juega, se lleva el plato sin más.†
    4. **El descarte.** Si juegas, pones la apuesta inicial, descartas hasta cinco cartas y robas otras tantas. Los demás ven cuántas, nunca cuáles.†

    Si se acaba el mazo se barajan los descartes, menos los que acabas de soltar.†

    { rules-footnote }
julepe-rules-tricks-title = Las cinco bazas
julepe-rules-tricks =
    Sale, con cualquier carta, el primero que siga en la mano a la izquierda de quien reparte. Los demás juegan una cada uno:
    1. **Sigue el palo** si puedes.
    2. Si no puedes, **juega un triunfo**.
    3. Si tampoco tienes, juega cualquier carta.

    Gana la baza el triunfo más alto; si no hay triunfos, la carta más alta del palo de salida. Quien la gana sale en la siguiente.

    Con la regla de la casa **montar y pisar**, además debes superar la mejor carta de la baza si alguna de esas cartas puede.
julepe-rules-payments-title = Quién paga
julepe-rules-payments =
    El plato son las apuestas iniciales, más lo que quedara de antes.
    - **No llegas a tus bazas:** pagas un plato entero, o todo lo que tengas.† También paga quien tomó la pinta y solo hizo dos.†
    - **Haces más bazas** que los demás que se salvan: te llevas el plato y esos pagos. Si hay empate, se dividen.
    - **Te salvas, pero otro hace más:** solo pierdes la apuesta inicial.
    - **Nadie se salva:** todo queda para la mano siguiente, y la partida sigue hasta que alguien lo gane.†

    Por ejemplo, juegan tres por 5 cada uno y hacen 3, 1 y 1 bazas. El plato es de 15, dos pagan otros 15 cada uno y quien gana se lleva 45.

    Gana la partida quien termina con más fichas.

    { rules-footnote }
julepe-picture-high = Las cinco altas, de mayor a menor
julepe-picture-low = Las cinco bajas, de mayor a menor
julepe-picture-strong = Pintan { julepe-example-trump }: juega
julepe-picture-weak = Pintan { julepe-example-trump }: pasa
julepe-picture-followed = Pintan { julepe-example-trump }: gana el 3
julepe-picture-trumped = Pintan { julepe-example-trump }: gana el 2
