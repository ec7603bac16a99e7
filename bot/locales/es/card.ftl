## La tarjeta del club

card-title = ## Tapete, la sala de cartas
card-intro = **Practica** gratis contra bots, o **abre una mesa** y juega con amigos por fichas de tu cartera.
card-note = Juegos de apuestas para adultos. Las fichas no valen nada. Mencióname para volver a ver esta tarjeta.
button-practise = Practicar
button-open-table = Abrir mesa
button-set-up = Configurar (moderación)

## Su página de configuración

setup-language = Idioma: { $language }
setup-language-prompt = Idioma de las mesas
setup-more = Fija la tarjeta desde el menú del mensaje. En `/admin ajustar` está lo demás: fichas, apuestas y regalos.
setup-reason = Configurado desde la tarjeta del club
button-post-card = Publicar la tarjeta aquí
button-tables-here = Mesas solo aquí
button-tables-anywhere = Mesas en cualquier canal
