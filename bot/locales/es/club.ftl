help-club =
    ### El club
    - `/velada abrir` · Una velada para hasta 120, con un solo campeón.
    - `/fichas` · Tu cartera. `/movimientos` cuenta adónde fue todo.
    - `/diario` · Fichas gratis cada día, y una recarga si te quedas sin nada.
    - `/regalar` · Regala fichas, si el servidor lo permite.
    - `/clasificación` · Quién va en cabeza, por nivel. En `/palmarés`, las temporadas pasadas.
    - `/estadísticas` · Cómo juegas tú, o cualquiera.
    - `/historial` · Repasa tus manos y comprueba el reparto.
    - `/privacidad` · Descarga tus datos o bórralos.
    - `/admin` · Para moderadores.

option-member = miembro
option-member-description = Qué miembro
option-amount = cantidad
option-amount-description = Cuántas fichas: por ejemplo 250, 1k o todo
option-practice = práctica
option-practice-description = Cuenta las partidas contra bots en vez de las que puntúan
forgotten-member = Miembro olvidado
forgotten-seat = Olvidado { $seat }
quoted = «{ $words }»
download-part =
    { $caption }
    -# Parte { $part }. No cabía en un solo archivo, y cada parte se puede leer por separado.
refusal-not-a-person = Eso es un bot, y los bots no tienen cartera ni historial aquí.
refusal-not-in-server = { $member } no está en este servidor.
refusal-no-wallet = Aún no tienes cartera aquí. Ábrela con `/fichas`.
refusal-member-has-no-wallet = { $member } no tiene cartera aquí. Puede abrirla con `/fichas`.
refusal-cannot-attach = Necesito **Adjuntar archivos** en este canal para enviarlo. Prueba en otro canal o pídeselo a un moderador.
refusal-no-channel-left = Se ha borrado el canal donde se abrían las mesas de este servidor. Quien modere puede elegir otro con `/admin canales`.
refusal-channel-not-allowed = En este servidor solo se abren mesas en { $channels }.
refusal-stake-not-allowed = En este servidor, `{ $option }` debe estar entre { $least } y { $most }.

## Fichas

chips-command = fichas
chips-description = Mira tu cartera en este servidor
chips-summary =
    { $at_tables ->
        [0] En tu cartera: **{ $wallet }**
       *[other] En tu cartera: **{ $wallet }** · En las mesas: **{ $at_tables }**
    }
button-statement = Movimientos
button-claim =
    { $cause ->
        [top_up] Recargar
       *[daily] Fichas del día
    } +{ $chips }

daily-command = diario
daily-description = Recoge tus fichas del día, o una recarga si te has quedado sin nada
daily-paid =
    { $cause ->
        [top_up] Aquí tienes una recarga para seguir jugando:
       *[daily] Tus fichas del día:
    } **+{ $chips }**. Ahora tienes **{ $wallet }** en la cartera.
refusal-daily-claimed = Ya recogiste tus fichas del día; las próximas llegan <t:{ $at }:R>. Si bajas de { $buy_in }, contando lo que tengas en las mesas, `/diario` te da una recarga al día.
refusal-daily-off = Este servidor no da fichas diarias. Si bajas de { $buy_in }, contando lo que tengas en las mesas, `/diario` te da una recarga al día.
refusal-top-up-claimed = Ya usaste la recarga de hoy; habrá más fichas <t:{ $at }:R>. `/practicar` siempre es gratis.
refusal-wallet-full = Nadie puede pasar de { $most } fichas con entregas o regalos, así que no se ha movido nada.

gift-command = regalar
gift-description = Regala parte de tus fichas a otro miembro
gift-made = 🎁 **{ $giver }** le regaló { chips } a **{ $member }**.
refusal-gifts-off = En este servidor no se permiten los regalos. Un moderador puede activarlos con `/admin ajustar tope_de_regalos`.
refusal-gift-to-self = Esas fichas ya son tuyas. Elige a otra persona.
refusal-gift-cap-reached = Ya regalaste todo lo que este servidor permite en 24 horas: { $cap }.
refusal-nothing-to-give =
    { $at_tables ->
        [0] Tu cartera está vacía.
       *[other] Tu cartera está vacía, y lo que tienes en las mesas ({ $at_tables }) no se puede regalar.
    }

statement-command = movimientos
statement-description = Mira cada ficha que entró en tu cartera o salió de ella
statement-title = ## Tus movimientos
statement-empty = Aún no se ha movido ninguna ficha.
statement-balance = Saldo { $balance }
statement-gift-from = Regalo de { $member }
statement-gift-to = Regalo para { $member }
statement-nothing-left = Salida sin fichas
statement-cause =
    { $cause ->
        [welcome] Fichas iniciales
        [daily] Fichas del día
        [top_up] Recarga
        [buy_in] Entrada
        [cash_out] Cobro al levantarte
        [refund] Devolución
        [entry_fee] Inscripción en una velada
        [prize] Premio de una velada
        [grant] Entrega de un moderador
        [take] Retirada por un moderador
       *[other] Ajuste
    }

## Clasificación

leaderboard-command = clasificación
leaderboard-description = Quién va en cabeza en este servidor
leaderboard-by = por
leaderboard-by-description = Por qué se ordena
leaderboard-game = juego
leaderboard-game-description = Un juego, o todos
leaderboard-period = periodo
leaderboard-period-description = Esta semana, esta temporada o desde siempre
board-by-net = Ganancias netas
board-by-chips = Fichas
board-by-wins = Partidas ganadas
board-period-week = Esta semana
board-period-season = Esta temporada
board-period-ever = Desde siempre
board-game-all = Todos los juegos
board-tables-ranked = Partidas que puntúan
board-tables-practice = Partidas de práctica
board-season = Temporada { $season }
board-chips-note = Las de ahora mismo, en carteras y mesas
board-wins =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }
board-empty = Aún no hay nadie en esta clasificación.
board-own = Tu puesto: **{ $place }** de { $size }
board-not-placed = Aún no apareces en la clasificación.
board-struck = Un moderador te ha excluido de las clasificaciones.
button-find-me = Buscarme
button-hall = Palmarés

hall-of-fame-command = palmarés
hall-of-fame-description = Los podios de las temporadas pasadas
hall-title = ## Palmarés
hall-empty = Aún no ha terminado ninguna temporada. Cuando termine una, su podio quedará aquí.
hall-season = ### Temporada { $season } · { $date }

stats-command = estadísticas
stats-description = Nivel, partidas y ganancias a lo largo del tiempo
stats-member = miembro
stats-member-description = De quién (las tuyas si no lo cambias)
stats-stranger = Cara nueva
stats-empty = Aún no hay ninguna mano jugada.
stats-uncounted = Partidas antiguas aún por contar: { $games }. Los totales están completos; los detalles llegarán después.
stats-record = Partidas: **{ $games }** · Ganadas: **{ $wins }** · Neto: **{ $net }**

## Historial

history-command = historial
history-description = Repasa tus manos y descarga sus registros
history-title = ## Tus partidas
history-empty = Aún no has terminado ninguna mano en este servidor. `/practicar` te reparte una al momento.
history-result = puesto { $place } · { $net }
history-live = en juego
history-voided = anulada
history-practice = práctica
history-pick = Repasar una partida
history-pick-hand = Ir a una mano
history-hand = Mano { $number }
history-step = Paso { $step } de { $steps }
history-discards = Tu descarte: { $cards }
history-live-note = Las cartas ocultas y la descarga estarán aquí cuando acabe la partida.
history-download =
    Los registros de las manos de esta partida, con su secreto. `tapete verify` comprueba cada carta con el sello que se mostró al abrir la mesa.
    -# Sello de la baraja: `{ $commitment }`
button-result = Resultado »
button-next-hand = Mano siguiente ›
button-every-card = Ver todas las cartas
button-replay = Volver a la mesa
button-download = Descargar
button-my-games = Mis partidas
refusal-not-your-game = Esa no es una de tus partidas en este servidor.
refusal-game-still-live = Esa partida sigue en juego, así que sus cartas quedan ocultas hasta que acabe.
refusal-game-unreadable = La mesa guardada de esa partida no se puede leer, así que no se puede repasar.

## Privacidad

privacy-command = privacidad
privacy-description = Tus datos
privacy-export-command = exportar
privacy-export-description = Descarga todo lo que Tapete guarda de ti, de todos los servidores
privacy-forget-command = olvidar
privacy-forget-description = Borra tu id y tu nombre de todos los servidores, con tus fichas y tus puestos
privacy-facts = Todo lo que Tapete guarda de ti, de todos los servidores: un objeto JSON por línea, con las fechas en segundos Unix.
privacy-hands = Los registros de las manos de tus partidas terminadas.
privacy-nothing = Tapete no guarda nada con tu id.
privacy-question =
    ### ¿Olvidarte en todos los servidores?
    Se borran tu id, tu nombre, tus fichas, tus puestos, tu historial y tus preferencias, y **no se puede deshacer**. Los demás conservan sus partidas, con tu asiento sin nombre. Los mensajes ya publicados en Discord se quedan.

    Durante { $days } días se guarda un hash con clave de tu id: si vuelves antes, no recibirás otra vez las fichas iniciales. Con `/privacidad exportar` puedes llevarte antes una copia.
privacy-forgotten = Tus datos se han borrado. Gracias por jugar.
privacy-kept = No se ha borrado nada.
button-forget-sure = Sí, borrarlo todo
refusal-forget-seated = Sigues en una mesa, aquí o en otro servidor. Usa `/salir` y vuelve a pedirlo cuando acabe esa mano.
refusal-forget-table-open = En una mesa que dejaste aún hay fichas tuyas en juego. Vuelve a pedirlo cuando alguien las gane, que suele ser en la mano siguiente.
refusal-server-being-purged = He estado tanto tiempo fuera de este servidor que sus datos antiguos se están borrando. Prueba dentro de unos minutos y empezaréis de cero.
