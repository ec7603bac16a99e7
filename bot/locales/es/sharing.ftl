button-share = Compartir
shared-by = Compartido por { $member }
<<<<<<< HEAD
refusal-cannot-share-here = No puedes escribir en este canal, así que no puedo publicar aquí por ti. Prueba en uno donde sí puedas.
refusal-shared-lately = Acabo de publicar algo tuyo aquí. Podrás volver a intentarlo <t:{ $at }:R>.
=======
refusal-cannot-share-here = No puedes escribir en este canal, así que aquí no puedes compartir. Ábrelo de nuevo en uno donde sí puedas.
refusal-shared-lately = Este canal está en modo lento. Podrás volver a compartir <t:{ $at }:R>.
>>>>>>> 81b9d83 (Give each member one budget, and let moderators ban)
