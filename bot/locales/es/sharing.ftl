button-share = Compartir
shared-by = Compartido por { $member }
refusal-cannot-share-here = No puedes escribir en este canal, así que no puedo publicar aquí por ti. Prueba en uno donde sí puedas.
refusal-shared-lately = Acabo de publicar algo tuyo aquí. Podrás volver a intentarlo <t:{ $at }:R>.
