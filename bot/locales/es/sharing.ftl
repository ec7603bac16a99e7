button-share = Compartir
shared-by = Compartido por { $member }
refusal-cannot-share-here = No puedes escribir en este canal, así que aquí no puedes compartir. Ábrelo de nuevo en uno donde sí puedas.
refusal-shared-lately = Acabas de compartir algo aquí. Podrás volver a hacerlo <t:{ $at }:R>.
