## A member's budget

refusal-over-budget = { $what } Puedes volver a intentarlo a partir de las <t:{ $at }:T>.
spent-tap = Vas demasiado rápido.
spent-seat = Te has sentado muchas veces en poco tiempo.
spent-table = Has abierto muchas mesas en poco tiempo. Aún puedes unirte a una.
spent-thread = Has abierto muchas mesas en hilos. Aún puedes unirte a una.
spent-night = Has abierto varias veladas en poco tiempo.
spent-duel = Has lanzado muchos duelos en poco tiempo.
spent-post = He publicado muchas cosas tuyas en poco tiempo.
spent-mention = Has llamado varias veces a esa persona y no ha venido.
spent-job = Has pedido varias descargas o repasos seguidos.
refusal-too-many-waiting = Ya estás en { $count } mesas que esperan jugadores o tienen bots. Antes, termina una o déjala con `/salir`: { $channels }

## Bans

refusal-banned = Un moderador te ha prohibido jugar en este servidor. Aún puedes usar `/privacidad`.
refusal-banned-until = Un moderador te ha prohibido jugar en este servidor hasta el <t:{ $at }:f>. Aún puedes usar `/privacidad`.
refusal-not-banned = { $member } no tiene ningún veto.
refusal-ban-of-self = No puedes vetarte.
admin-ban-command = vetar
admin-ban-description = Impide que un miembro use Tapete en este servidor
admin-ban-days = días
admin-ban-days-description = Cuánto dura. Si no lo indicas, hasta que lo levantes
admin-ban-effects = Queda fuera de sus mesas, veladas y duelos. Recupera las fichas que tenga en una mesa en cuanto acabe la mano en juego. Se deshace con `/admin levantar-veto`.
admin-banned = **{ $member }** ya no puede usar Tapete aquí. { admin-ban-effects }
admin-banned-until = **{ $member }** no puede usar Tapete aquí hasta el <t:{ $at }:f>. { admin-ban-effects }
admin-unban-command = levantar-veto
admin-unban-description = Deja que un miembro vetado vuelva a jugar
admin-unbanned = **{ $member }** ya puede volver a jugar.
log-ban =
    { $days ->
        [0] **{ $moderator }** vetó a **{ $member }**
        [one] **{ $moderator }** vetó a **{ $member }** durante un día
       *[other] **{ $moderator }** vetó a **{ $member }** durante { $days } días
    }
log-unban = **{ $moderator }** levantó el veto a **{ $member }**
