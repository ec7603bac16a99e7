## Abrir una mesa y poner fichas en ella

lobby-deck =
    { $deck ->
        [spanish] Baraja española
       *[french] Baraja francesa
    }
lobby-already-open = Ya hay aquí una mesa de ese juego esperando, justo arriba.
bought-in = Ahora la mesa es por fichas, y has pagado la entrada.
button-buy-in = Jugar por fichas
again-price = Con **Jugar otra** pagas una entrada de { $buy_in }; la apuesta inicial es de { $ante }.
refusal-no-room-here = Aquí ya hay una mesa y no puedo abrir un hilo para otra. Prueba en otro canal, o mira esta con `/mesa`.

## Lo que se pregunta antes de cobrar

price-stakes = Apuesta inicial { $ante }
price-sit = ¿Te sientas con **{ chips }** de tu cartera?
price-open = ¿Abres una mesa y te sientas con **{ chips }** de tu cartera?
price-top-up = ¿Repones de tu cartera hasta tener **{ chips }**?
price-for-chips = Sin bots, esta mesa es por fichas. ¿Entras con **{ chips }** de tu cartera?
button-pay-sit = Sentarme ({ $chips })
button-pay-open = Abrir la mesa ({ $chips })
button-pay-top-up = Reponer hasta { $chips }
button-pay-for-chips = Jugar por fichas ({ $chips })
refusal-price-not-agreed = No te he cobrado nada. Revisa las apuestas y vuelve a pulsar.

## Salir

leave-question = **¿Dejas la mesa?**
leaving-lead = Vas en cabeza con { chips }. Si te vas, te llevas tus fichas, pero ya no puedes ganar.
leaving = Esta mano se terminará por ti. Si después sigue la partida, recoges tus fichas.
leaving-forfeit = Aún te toca repartir en esta ronda, así que al levantarte dejas hasta { $forfeit } en el plato.
button-stay = Me quedo
button-leave-now = Salir ya
button-leave-sure = Salir igualmente
staying = Conservas tu asiento.
left-lobby = Dejaste la mesa. Si pagaste entrada, ya está de vuelta en tu cartera.
left-game = Dejaste la mesa con { chips } ({ $net }).
left-away = Estuviste ausente dos manos enteras, así que dejaste la mesa con { chips } ({ $net }).
left-forfeit = Aún te tocaba repartir en esta ronda, así que dejaste { $forfeit } en el plato.
left-at-the-end = Esa fue la última mano, así que conservas tu puesto, con { chips } ({ $net }).
seat-timed-out = se le acabó el tiempo
seat-away-too-long = fuera por ausencia

## Por qué terminó así la partida

ends-unattended = Nadie ha tenido que decidir nada en { $hands } manos, así que la partida acaba con esta ronda.
podium-no-winner = Para ganar hay que quedar en cabeza, seguir hasta el final y tener más fichas que al entrar.

## Miembros que juegan con bots

lobby-fill-offer = Con bots se juega gratis, y la partida puntúa igual.
button-fill-and-start = Añadir bots y empezar
free-stacks = Se juega gratis
for-places-table = **Se juega gratis y la partida puntúa:** gana la persona que quede mejor.
for-places-note = Gratis · Gana la persona que quede mejor
podium-for-places = La partida puntúa según los puestos, sin contar a los bots. Las carteras siguen igual.
podium-no-winner-among-members = Para ganar hay que llegar al final con fichas y por delante de otra persona.
podium-unplaced = También jugaron: { $stacks }
button-take-seat = Sentarme
panel-latecomer = En la próxima mano ocupas el sitio de un bot, con sus fichas, y tus cartas aparecerán aquí. Esta partida no puntuará para ti.
panel-no-seat = No tienes asiento en esta partida. Cuando termine, puedes empezar una con **Jugar otra**.
panel-game-over-unplaced = Fin de la partida, con { chips } ({ $net }). Entraste por un bot, así que no tienes puesto.
history-with-computers = con bots
history-took-over = entraste por un bot · { $net }
