## El resultado de un día.

day-beat =
    { $count ->
        [one] { $members } supera al experto
       *[other] { $members } superan al experto
    }
day-level =
    { $count ->
        [one] { $members } empata con el experto
       *[other] { $members } empatan con el experto
    }
day-behind =
    { $count ->
        [one] { $members } encabeza el día, a { chips } del experto
       *[other] { $members } encabezan el día, a { chips } del experto
    }
day-many = { $count } personas
day-and-leads = { $verdict }, y pasa a liderar la semana.
day-new-leader = { $member } se pone en cabeza de la semana.
day-dealt-again = Con otras cartas, después de actualizarse los bots:
day-expert = El experto
day-streak = 🔥 { $streak }
day-leader = { $member } **{ $points }**
day-week = Puntos de la semana: { $leaders }
day-points-explained = Terminar da 10 puntos, y hay hasta 100 más según a cuántos superes, experto incluido.
day-no-result = Aún no hay resultado que mostrar. Sale al acabar el día, si alguien terminó el reto.
daily-offer = También hay un reto diario: seis manos, las mismas para todos.
button-play-todays = Jugar el de hoy
button-day-details = Detalles
button-news-off = Desactivar (moderación)
button-yesterday = Resultado de ayer
button-yesterday-short = Ayer
button-daily-chips = Fichas del día

board-by-dailies = Reto diario
hall-most-points = 🃏 Más puntos en el reto diario: **{ $members }** · { night-points }
stats-dailies =
    ### Reto diario
    Días: **{ $days }** · Ganados: **{ $firsts }** · Puntos: **{ $points }**
    - Mejor día: { $best }
    - Superó al experto: { $beat_expert } de { $days }
stats-duels =
    ### Duelos
    Ganados: **{ $won }** · Empatados: **{ $drawn }** · Perdidos: **{ $lost }**

## El recordatorio.

button-remind-me = Recordármelo
button-my-zone = Mi zona horaria
button-stop-reminders = Quitar el recordatorio
reminder-title = ### Recordatorio del reto diario
reminder-off = Elige una hora, y los días que no lo hayas terminado te avisaré por mensaje directo.
reminder-on = Activado. Próximo aviso: **<t:{ $at }:t>** en tu reloj, salvo que ya hayas terminado el reto de ese día.
reminder-zone = Las horas de la lista son de la zona de { $zone }.
reminder-hour-prompt = ¿A qué hora?
reminder-welcome = Como pediste en { $channel }, te recordaré por aquí el reto diario.
reminder-due = 🃏 El reto de hoy te espera en **{ $server }**: `/reto` en { $channel }.
reminder-last = Van { $count } avisos sin jugar, así que no te mando más. Puedes volver a pedirlos con **Recordármelo**, en `/diario`.
reminder-stopped = No habrá más avisos. Puedes volver a pedirlos con **Recordármelo**, en `/diario`.
refusal-reminder-dms-closed = No pude escribirte por mensaje directo, así que no hay recordatorio. Permite los mensajes directos de este servidor y vuelve a elegir la hora.
