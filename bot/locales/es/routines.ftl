option-weekly-post = resumen_semanal
option-weekly-post-description = Un canal para el resumen del lunes: quién ganó, el mayor bote y la próxima velada
option-monthly-seasons = temporadas_mensuales
option-monthly-seasons-description = Si la temporada se cierra sola al acabar cada mes
admin-clear-weekly_post = El resumen semanal
setting-weekly-post = Resumen semanal: { $value }
setting-weekly-post-on = los lunes a las { $hour }:00 en { $channel }
setting-weekly-post-off = **no**
setting-monthly-seasons = La temporada se cierra cada mes: **{ $value }**
refusal-cannot-post-there = No puedo escribir en { $channel }, así que no he cambiado nada. Dame allí **Ver canal** y **Enviar mensajes**, o elige otro.
log-month = La temporada { $season } se cerró al acabar el mes
log-unposted = El resumen semanal falló en { $channel }. Lo intentaré la semana que viene: comprueba que puedo escribir allí
board-season-ends = termina <t:{ $at }:R>

weekly-title = ## La semana en las mesas
weekly-quiet = Una semana tranquila, sin ganadores.
weekly-pot =
    💰 **El mayor bote: { chips }**
    { $member } · { $game }
weekly-champions =
    🏆 **{ $count ->
        [one] Campeón de velada
       *[other] Campeones de velada
    }**
    { $members }
weekly-next-night =
    📅 **Próxima velada: { $game }**
    <t:{ $at }:F>
    Apúntate en { $channel }
button-weekly-board = Clasificación de esta semana
