## Encontrar partida

tables-command = mesas
tables-description = Las mesas y veladas a las que puedes unirte
tables-title = ## Dónde jugar
tables-none = Ahora mismo no hay ninguna mesa esperando. En `/ayuda` verás cómo abrir una.
tables-seats = { $taken } de { $seats } asientos
tables-playing = En juego
tables-night = velada
tables-entrants = Inscritos: { $count }
tables-fee = Inscripción: { chips }
stakes-have-changed = Las apuestas han cambiado, así que no te he sentado. Estas son las nuevas.
button-tables = Buscar mesa

no-room =
    { $buy_in ->
        [0] Puedo avisarte para la próxima partida, o sentarte ya en otra mesa.
       *[other] Puedo avisarte para la próxima partida, o sentarte ya en otra mesa: apuesta inicial { $ante }, entrada { $buy_in }.
    }
next-game-asked = Te mencionaré aquí cuando haya sitio.
button-play-next = Pido la próxima
button-next-game = Avísame
button-second-table = Otra mesa

## Menciones

notify-on = Te mencionaré cuando falten jugadores en una mesa de { $channel }, como mucho una vez por hora.
notify-off = Ya no te mencionaré por las mesas de este servidor.
button-notify = Avísame
button-notify-stop = No más avisos
call-wanted = Faltan jugadores para { $game } en { $channel }.
call-invited = ¿Otra de { $game }? La mesa está lista en { $channel }.
call-next-game = Hay un asiento libre para { $game } en { $channel }.
call-game-over = Ya puede empezar la próxima de { $game } en { $channel }.
call-enough = Ya hay bastantes jugadores para { $game } en { $channel }.
call-stakes = Subieron las apuestas de { $game } en { $channel }, así que la entrada ha vuelto a tu cartera. ¿Te unes otra vez?

## Quien abre la mesa

lobby-waits-long = Esta mesa espera hasta 6 horas. Avisaré a quienes estén sentados cuando llegue más gente.
settings-raising = Si subes la apuesta inicial o la entrada, los demás recuperan sus fichas y deciden si se unen otra vez.
settings-free =
    { $computers ->
        [0] Se juega gratis.
        [one] Con un bot sentado, se juega gratis.
       *[other] Con { $computers } bots sentados, se juega gratis.
    } Con **Jugar por fichas** la mesa se queda sin bots y pagas una entrada de { $buy_in }.
settings-changed = Ajustes cambiados.
unseat-prompt = Quitar a alguien…
unseated = Ya no está en la mesa ni puede volver a ella. Si pagó entrada, la ha recuperado.
form-title = Ajustes de la mesa
form-ante = Apuesta inicial
form-buy-in = Entrada
form-rounds = Rondas
form-rounds-hint = Vacío para la duración habitual; con 0 se juega hasta que quede uno
form-turn-seconds = Segundos por turno
form-rules = Reglas de la casa
button-more = Más
button-settings = Ajustes
button-change-settings = Cambiar ajustes
button-wait-longer = Esperar más
refusal-removed-by-host = Quien lleva esta mesa te ha quitado de ella.
refusal-nobody-to-remove = Esa persona ya no está en la mesa.

## Lo habitual en un servidor

admin-set-threads = hilos
admin-set-threads-description = Si cada mesa nueva va en su propio hilo, salvo que quien la abra diga que no
admin-set-ante = apuesta_inicial
admin-set-ante-description = La apuesta inicial de las mesas nuevas, salvo que quien las abra elija otra
admin-set-buy-in = entrada
admin-set-buy-in-description = La entrada de las mesas nuevas, salvo que quien las abra elija otra
admin-set-rounds = rondas
admin-set-rounds-description = Las rondas de las mesas nuevas; con 0 se juega hasta que quede uno
admin-set-turn-seconds = segundos_por_turno
admin-set-turn-seconds-description = Los segundos para cada decisión en las mesas nuevas
admin-set-house-rule = regla_de_la_casa
admin-set-house-rule-description = Una regla de la casa, o un conjunto, para las mesas nuevas. Úsalo una vez por regla
admin-clear-game_defaults = Las opciones de juego por defecto
setting-threads = Las mesas nuevas van en hilos: **{ $value }**
setting-default-ante = Apuesta inicial por defecto: **{ $value }**
setting-default-buy-in = Entrada por defecto: **{ $value }**
setting-default-rounds = Rondas por defecto: **{ $value }**
setting-default-turn-seconds = Segundos por turno por defecto: **{ $value }**
setting-house-rules = Reglas de la casa: **{ $value }**
setting-usual = lo habitual
