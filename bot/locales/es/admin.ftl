admin-command = admin
admin-description = Gestiona la sala de juego de este servidor
option-reason = motivo
option-reason-description = El porqué, para el registro de moderación
refusal-moderators-only = Para eso hace falta el permiso **Gestionar servidor**.
refusal-reason-needed = Escribe un motivo: queda en el registro de moderación.

## Ajustes

admin-settings-command = ajustes
admin-settings-description = Mira y cambia los ajustes de este servidor
admin-set-command = ajustar
admin-set-description = Cambia fichas, regalos, mesas, idioma, zona horaria, veladas, temporadas o el resumen semanal
option-starting-chips = fichas_iniciales
option-starting-chips-description = Lo que hay en la cartera de quien acaba de llegar
option-daily-chips = fichas_diarias
option-daily-chips-description = Lo que paga /diario; con 0 solo queda la recarga
option-gift-cap = tope_de_regalos
option-gift-cap-description = Lo máximo que un miembro puede regalar en 24 horas; con 0 no hay regalos
option-min-ante = apuesta_mínima
option-min-ante-description = La apuesta inicial más baja de una mesa nueva
option-max-ante = apuesta_máxima
option-max-ante-description = La apuesta inicial más alta de una mesa nueva
option-min-buy-in = entrada_mínima
option-min-buy-in-description = La entrada más baja de una mesa nueva
option-max-buy-in = entrada_máxima
option-max-buy-in-description = La entrada más alta de una mesa nueva
admin-set-language = idioma
admin-set-language-description = El idioma de las mesas nuevas, salvo que quien las abra elija otro
admin-channels-command = canales
admin-channels-description = Elige dónde se pueden abrir mesas
admin-channels-change = cambio
admin-channels-change-description = Qué hacer con la lista de canales permitidos
admin-channels-channel = canal
admin-channels-channel-description = Un canal o una categoría, con sus hilos (este canal si no lo cambias)
admin-channels-add = Añadir un canal
admin-channels-remove = Quitar un canal
admin-channels-anywhere = Permitir todos los canales

setting-starting-chips = Fichas iniciales: **{ $value }**
setting-daily-chips = Fichas diarias: **{ $value }**
setting-gift-cap =
    { $value ->
        [0] Regalos: **desactivados**
       *[other] Regalos: hasta **{ $value }** por miembro en 24 horas
    }
setting-min-ante = Apuesta inicial mínima: **{ $value }**
setting-max-ante = Apuesta inicial máxima: **{ $value }**
setting-min-buy-in = Entrada mínima: **{ $value }**
setting-max-buy-in = Entrada máxima: **{ $value }**
setting-channels = Se abren mesas en: { $value }
setting-nowhere = **ningún canal**, porque se borró el último de la lista
setting-anywhere = **cualquier canal**
setting-language = Idioma de las mesas: **{ $value }**
setting-language-host = el de quien la abre
refusal-nothing-changed = Eso no cambiaría nada. `/admin ajustes` muestra cómo está todo.
refusal-limits-crossed = `{ $low }` ({ $least }) no puede superar a `{ $high }` ({ $most }), así que no se ha cambiado nada.
refusal-too-many-channels = En la lista caben { $most } canales como máximo. Quita uno o permite todos.
refusal-channel-not-listed = { $channel } no está en la lista, que solo dice dónde se pueden abrir mesas. Para bloquear solo ese canal, añade los demás (o sus categorías), o desactiva ahí Tapete en **Ajustes del servidor › Integraciones**.
refusal-last-channel = La lista se quedaría sin canales. Añade antes uno donde se puedan abrir mesas, o permite todos.

## Fichas, jugadores y mesas

admin-grant-command = entregar
admin-grant-description = Entrega fichas nuevas a un miembro, que verá el motivo en sus movimientos
admin-granted = Entregaste { chips } a **{ $member }**, que ahora tiene **{ $wallet }** en la cartera.
admin-grant-question = ¿Entregar { chips } a **{ $member }**? Es mucho, y cuenta en la clasificación por fichas.
button-grant = Entregar { $chips }
admin-grant-cancelled = No se ha entregado nada.
refusal-grant-not-waiting = Esa entrega ya se respondió o ha esperado demasiado. El registro de moderación muestra lo entregado.
admin-take-command = retirar
admin-take-description = Retira fichas de la cartera de un miembro, que verá el motivo en sus movimientos
admin-taken = Retiraste { chips } a **{ $member }**, que ahora tiene **{ $wallet }** en la cartera.
refusal-nothing-to-take =
    { $at_tables ->
        [0] { $member } tiene la cartera vacía.
       *[other] { $member } tiene la cartera vacía, y lo que está en las mesas ({ $at_tables }) no se puede retirar. Con `/admin sacar` vuelve a su cartera.
    }
admin-remove-command = sacar
admin-remove-description = Saca a alguien de sus mesas y veladas en este servidor
admin-removed =
    { $tables ->
        [one] **{ $member }** deja su mesa.
       *[other] **{ $member }** deja { $tables } mesas.
    }
admin-removed-in-hand = { admin-removed } Como con cualquiera que se va, la mano en juego se termina en su nombre y cuenta.
refusal-member-not-seated = { $member } no está en ninguna mesa ni velada de este servidor, o ya se está yendo.
admin-void-command = anular
admin-void-description = Cierra una mesa y devuelve sus fichas. La mano en juego no cuenta
admin-void-channel = canal
admin-void-channel-description = El canal o hilo de la mesa (este si no lo cambias)
admin-voided = La mesa de { $channel } queda anulada, y sus fichas han vuelto a las carteras de sus dueños.
notice-voided = **{ $moderator }** ha anulado esta mesa.
notice-removed = **{ $moderator }** ha sacado a **{ $member }** de esta mesa.

## Clasificaciones

admin-winnings-command = ganancias
admin-winnings-description = Mira de quién vienen las ganancias, los regalos y el nivel de un miembro
sources-title = ## De dónde vienen las fichas y el nivel de { $member }
sources-hands = ### En mesas que puntúan
sources-gifts = ### En regalos
sources-hand-row =
    {""}**{ $name }** · { $chips } en { $times ->
        [one] { $times } mano
       *[other] { $times } manos
    }
sources-gift-row =
    {""}**{ $name }** · { $chips } en { $times ->
        [one] { $times } regalo
       *[other] { $times } regalos
    }
sources-others = { $count } más · { $chips }
sources-none = Ninguna ficha ha cambiado de manos.
sources-note = Cada cifra es lo que vino de ese miembro, menos lo que fue a parar a él. Una cifra alta es motivo para mirar, no una prueba.
admin-strike-command = excluir
admin-strike-description = Excluye a un miembro de las clasificaciones y del palmarés
admin-struck = **{ $member }** queda fuera de las clasificaciones, pero conserva sus fichas y puede jugar. Se deshace con `/admin readmitir`.
admin-restore-command = readmitir
admin-restore-description = Devuelve a las clasificaciones a un miembro excluido
admin-restored = **{ $member }** vuelve a las clasificaciones, con todos sus resultados.
refusal-already-struck = { $member } ya está fuera de las clasificaciones.
refusal-not-struck = Nadie ha excluido a { $member } de las clasificaciones.
admin-close-season-command = cerrar-temporada
admin-close-season-description = Lleva el podio al palmarés y empieza otra temporada. No se puede deshacer
admin-season-closed = Esa temporada ya está en el `/palmarés`, y empieza la temporada { $next }. El nivel, las carteras y el historial siguen igual.
refusal-season-empty = Aún no hay nadie en la clasificación de esta temporada, así que no hay podio que guardar.

## Comprobaciones y registros

admin-permissions-command = permisos
admin-permissions-description = Comprueba qué puede hacer Tapete en este canal
permissions-title = ## Mis permisos en este canal
permissions-fine = Tengo todos los permisos que necesito.
permissions-missing = Concede los que faltan a mi rol, o en los ajustes de este canal.
permissions-without =
    { $flag ->
        [attach_files] sin imágenes ni descargas
        [embed_links] puede que no se vean las imágenes
        [create_public_threads] sin la opción `hilo`
        [send_messages_in_threads] sin mesas en hilos
       *[other] sin mesas
    }
admin-export-command = exportar
admin-export-description = Descarga en CSV el libro de cuentas de este servidor
admin-exported = El libro de cuentas de este servidor, con un apunte por fila. Las cantidades de cada transferencia suman cero.
admin-log-command = registro
admin-log-description = Mira qué han hecho los moderadores, y por qué
log-title = ## Registro de moderación
log-empty = Aún no se ha hecho nada.
log-set = **{ $moderator }** cambió los ajustes · { $changes }
log-grant = **{ $moderator }** entregó { chips } a **{ $member }**
log-take = **{ $moderator }** retiró { chips } a **{ $member }**
log-remove = **{ $moderator }** sacó a **{ $member }** de la mesa de { $channel }
log-void = **{ $moderator }** anuló la mesa de { $channel }
log-inspect = **{ $moderator }** revisó las ganancias de **{ $member }**
log-strike = **{ $moderator }** excluyó a **{ $member }** de las clasificaciones
log-restore = **{ $moderator }** readmitió a **{ $member }** en las clasificaciones
log-season = **{ $moderator }** cerró la temporada { $season }
log-channels-deleted =
    { $left ->
        [0] Se borró el último canal donde podían abrirse mesas. No se abrirá ninguna hasta permitir otro con `/admin canales`.
       *[other] Los canales borrados se quitaron de la lista de sitios donde se abren mesas.
    }
log-export = **{ $moderator }** exportó el libro de cuentas
