option-weekly-post = resumen_semanal
option-weekly-post-description = Un canal para el resumen del lunes, si no es el de las noticias del club
option-monthly-seasons = temporadas_mensuales
option-monthly-seasons-description = Si la temporada se cierra sola al acabar cada mes
admin-clear-weekly_post = El resumen semanal
setting-monthly-seasons = La temporada se cierra cada mes: **{ $value }**
refusal-cannot-post-there = No puedo escribir en { $channel }, así que no he cambiado nada. Dame allí **Ver canal** y **Enviar mensajes**, o elige otro.
log-month = La temporada { $season } se cerró al acabar el mes
log-unposted = No pude publicar una noticia del club en { $channel }. Lo seguiré intentando una semana. Comprueba que puedo escribir allí, o elige otro canal en `/admin ajustes`
board-season-ends = termina <t:{ $at }:R>

weekly-title = ## La semana en el club
weekly-winnings = 🪙 **Ganancias netas**
weekly-dailies = 🃏 **Reto diario**
weekly-days =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
weekly-duels =
    ⚔️ **{ $count ->
        [one] { $count } duelo
       *[other] { $count } duelos
    }**
weekly-duellist = { $member } ganó { $won } de { $of }
weekly-games = 🏅 **Partidas ganadas**
weekly-wins = { $member } · { board-wins }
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
