refusal-bot-not-installed = Este servidor tiene mis comandos, pero yo no estoy en él y no puedo llevar una mesa. Alguien con **Gestionar servidor** puede [añadirme]({ $link }).

## tapete verify

verify-cut-short = el archivo termina antes de cerrar su lista
refusal-record-other-game = la mano { $hand } de la mesa { $table } está mal rotulada: su "game" dice { $given }, pero sus cartas son las que da el secreto para { $game }. Corrige ese campo.
refusal-record-events = la mano { $hand } de la mesa { $table } está dañada: a un evento le falta un campo o lo tiene mal, y no se pudieron comprobar sus cartas.
