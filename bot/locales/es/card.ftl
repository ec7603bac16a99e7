## La tarjeta del club

card-title = ## Tapete, la sala de cartas
card-intro = **Practica** gratis contra bots, o **abre una mesa** y juega con amigos por fichas de tu cartera.
card-note = Juegos de apuestas para adultos. Las fichas no valen nada. Mencióname para volver a ver esta tarjeta.
button-practise = Practicar
button-open-table = Abrir mesa
button-set-up = Configurar (moderación)
