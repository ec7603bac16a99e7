night-command = velada
night-description = Veladas de cartas: varias mesas, varias rondas y un campeón
night-open-command = abrir
night-open-description = Abre una velada para 2 a 120 jugadores, ahora o más tarde
night-open-game = juego
night-open-game-description = A qué se juega
night-open-rounds = rondas
night-open-rounds-description = Cuántas partidas juega cada cual (3 si no dices nada)
night-open-entry = inscripción
night-open-entry-description = Fichas que pone cada cual para los premios (ninguna si no dices nada)
night-open-at = cuándo
night-open-at-description = En la hora de este servidor: 21:00, viernes 9pm, en 20 min
night-open-weekly = semanal
night-open-weekly-description = Repetirla cada semana, ese día y a esa hora
night-show-command = ver
night-show-description = Baja la velada de este canal al final del chat
night-thread-advice = Sin { $permissions }, las mesas jugarán por turnos en este canal. Con ese permiso juegan todas a la vez.
night-zone-advice = He leído la hora en { $zone }. Si no es la que querías, cancela la velada y pide a un moderador que use `/admin ajustar zona_horaria`.

## The card

night-title = Velada · { $game }
night-for-now = Empieza cuando { $host } pulse **Empezar**, o { $at }.
night-pitch = Una partida corta por ronda, sin eliminados. Gana quien sume más puntos.
night-rounds =
    { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
night-entry =
    { $chips ->
        [0] inscripción gratis
       *[other] inscripción: { chips }
    }
night-weekly = cada semana
night-hosted-by = organiza { $host }
night-signed-up =
    { $count ->
        [one] **{ $count } apuntado**
       *[other] **{ $count } apuntados**
    }
night-needs = hacen falta { $least }
night-prizes = 🏆 Premios por ahora: **{ $chips }**
button-night = Velada
button-night-join = Apuntarme
button-night-withdraw = Retirarme
button-night-start = Empezar
button-night-cancel = Cancelar
button-night-place = Mi puesto

## The standings

night-title-round = Velada · Ronda { $round } de { $rounds }
night-title-over = Velada · Clasificación final
night-players = { $count } jugadores
night-pool = { chips } en premios
night-table = Mesa { $table }
night-table-waiting = en espera
night-table-done = terminada
night-table-cut-short = interrumpida, cuenta como iba
night-no-threads = Ahora no puedo crear hilos, así que las mesas juegan aquí por turnos. Si sigue así, un moderador puede revisar `/admin permisos`.
night-break = ☕ La **ronda { $round }** empieza { $at }.
night-break-too-few = Hacen falta dos para la ronda { $round }. Pulsa **Apuntarme**, o la velada termina { $at }.
night-latecomers = ¿Llegas tarde? Apúntate y juega la próxima ronda.
night-how-to-score = Cada partida da desde 100 puntos al primero hasta 0 al último. Desempatan las fichas ganadas.
night-points = { $points } pts
night-never-played = no ha jugado
night-prize = 🏆 { $chips }
night-more = y { $count } más

## Sent once

night-reminder = La velada empieza { $at }. Te mencionaré en tu mesa.
night-thread = Mesa { $table } · Velada
night-call = **Ronda { $round }, mesa { $table }.** Pulsa **{ button-my-cards }** aquí abajo para jugar.
night-champions =
    { $count ->
        [one] 🏆 { $names } gana la velada
       *[other] 🏆 { $names } comparten la victoria
    }
night-many-champions = 🏆 { $count } jugadores comparten la victoria
night-ended-early = terminó antes de tiempo
night-paid = Los premios ya están en sus carteras.
night-role-given = El rol de campeón ya está entregado.
night-role-refused = No he podido dar el rol de campeón. Debe ser un rol sencillo por debajo del mío, y necesito Gestionar roles.
night-role-unanswered = Discord no ha respondido cuando iba a entregar el rol de campeón. Puede hacerlo un moderador.
picture-night =
    { $count ->
        [one] Gana la velada
       *[other] Ganan la velada
    }

## Endings

night-cancelled = La velada queda cancelada.
night-cancelled-by = **{ $name }** ha cancelado la velada.
night-no_shows = No han llegado a jugar ni dos personas, así que la velada se queda sin campeón.
night-too_few = No se ha apuntado gente suficiente, así que no hay velada.
night-missed = A esa hora yo estaba sin conexión, así que no hay velada.
night-no_room = No he tenido dónde poner las mesas, así que no hay velada.
night-fees-back = Se han devuelto todas las inscripciones.

## To one member

night-you-watch = No juegas esta velada. Abre el hilo de cualquier mesa para mirar.
night-you-signed-up = Ya estás dentro. Te mencionaré en tu mesa cuando empiece.
night-your-table = Tu mesa está en { $channel }.
night-your-table-waits = Tu mesa está a punto de abrirse. Te mencionaré allí.
night-you-are-done = No te quedan partidas. El resultado sale cuando acaben todas las mesas.
night-you-play-next = Juegas la ronda { $round }. Te mencionaré en tu mesa.
night-you-sit-out = No tienes asiento en la ronda { $round }, pero conservas tus puntos. Pulsa **Apuntarme** para volver.
night-game-goes-on = Tu partida de esta ronda sigue. Para dejarla, usa `/salir` en tu mesa.
night-withdrawn = Te has retirado.
night-fee-paid = Has pagado { chips } de inscripción.
night-fee-back = Tu inscripción ({ chips }) ha vuelto a tu cartera.
night-start-question = Está prevista para empezar { $at }, y puede que falte gente. ¿Empezar ya?
button-night-start-sure = Empezar ya
night-begun = La velada ha empezado.
night-cancel-question = ¿Cancelar esta velada?
night-cancel-running = ¿Cancelar esta velada? Se cierran sus mesas y no gana nadie.
night-cancel-fees = Se devuelven todas las inscripciones.
button-night-cancel-sure = Cancelar la velada
button-night-cancel-one = Solo esta semana
button-night-cancel-series = Todas las semanas

## At a night's table

night-table-note = Velada · ronda { $round } de { $rounds } · fichas gratis
night-table-voided = Esta mesa se ha anulado. La mano sin terminar no cuenta.
night-table-next = Si la velada sigue, te mencionaré en tu próxima mesa. Clasificación: { $channel }
night-table-last = Mira cómo queda la velada en { $channel }.
night-table-left = No tendrás otro asiento hasta que pulses **Apuntarme** en { $channel }.

## Past nights

button-nights = Veladas
button-games = Partidas
nights-history-title = ## Tus veladas
nights-history-empty = Aún no has terminado ninguna. Abre una con `/velada abrir`.
nights-history-prompt = Ver la clasificación de una velada
night-place-of = Puesto { $place } de { $count }
history-night = velada
stats-nights =
    ### Veladas
    Jugadas: { $played } · ganadas: { $won } · en el podio: { $top_three } · en premios: { $prizes }
board-by-nights = Veladas ganadas
board-nights =
    { $nights ->
        [one] { $nights } velada
       *[other] { $nights } veladas
    }

## For moderators

log-cancel_night = **{ $moderator }** canceló la velada de { $channel }
log-withdraw = **{ $moderator }** sacó a **{ $member }** de la velada de { $channel }
notice-withdrawn = **{ $moderator }** ha sacado a **{ $member }** de la velada.
admin-withdrawn =
    { $nights ->
        [one] **{ $member }** queda fuera de la velada.
       *[other] **{ $member }** queda fuera de { $nights } veladas.
    } Si pagó inscripción y aún no había tenido asiento, la recupera.
sources-nights = ### En premios de veladas
sources-night-row = {""}**{ $name }** · { $chips } en { $times ->
        [one] { $times } velada
       *[other] { $times } veladas
    }

## Refusals

refusal-no-night-here = No hay ninguna velada en este canal. Abre una con `/velada abrir`.
refusal-night-over = Esa velada ya ha terminado.
refusal-night-started = La velada ya ha empezado.
refusal-night-full = La velada está completa, con { $most } jugadores.
refusal-night-last-round = Ya ha empezado la última ronda, así que no quedan asientos.
refusal-night-too-few = Hacen falta { $least } jugadores para empezar.
refusal-night-host-only = Eso es cosa de { $host }, que organiza la velada, o de un moderador.
refusal-night-has-stake = Juegas en esta velada y ya se han repartido cartas, así que no puedes cancelarla. Puede hacerlo un moderador que no juegue.
refusal-night-already-waiting = Ya hay una velada en marcha, en { $channel }. Usa allí `/velada ver` para encontrarla.
refusal-night-needs-channel = Una velada crea un hilo por mesa, así que ábrela en un canal de texto normal.
refusal-night-cannot-post = Para llevar una velada aquí necesito { $permissions }.
refusal-night-table-plays-out = Las partidas de una velada se juegan hasta el final. Para dejarla, usa `/salir`.
refusal-too-many-nights = Este servidor ya tiene { $most } veladas previstas, que es el máximo. Cancela alguna antes.
refusal-already-signed-up = Ya te has apuntado.
refusal-not-signed-up = No te has apuntado.
refusal-entry-too-high = En este servidor la inscripción puede ser de { $most } fichas como mucho.
refusal-cannot-afford-entry = La inscripción es de { $entry } y en tu cartera hay { $wallet }. Prueba con `/diario`.
refusal-may-not-schedule = Solo los moderadores, y el rol que elijan, pueden programar veladas. Quita `cuándo` y `semanal` para abrir una ahora.
refusal-may-not-open-night = En este servidor solo los moderadores, y el rol que elijan, pueden abrir veladas.
refusal-weekly-needs-time = Una velada semanal necesita `cuándo`, por ejemplo `viernes 21:00`.
refusal-forget-in-night = Estás en una velada. Retírate antes de que empiece o espera a que termine, y vuelve a pedirlo.
