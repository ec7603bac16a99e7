button-share = Compartir
shared-by = Compartido por { $member }
refusal-cannot-share-here = No puedes escribir en este canal, así que no puedo publicar aquí por ti. Prueba en uno donde sí puedas.
refusal-shared-lately = Este canal está en modo lento. Podrás volver a intentarlo <t:{ $at }:R>.
