## La tarjeta del club

card-title = ## Tapete, la sala de cartas
card-intro = A solas, **practica** o juega el **reto diario**. Con otra persona, un **duelo**, cada cual cuando pueda. En grupo, **abre una mesa**.
card-note = Juegos de apuestas para adultos. Las fichas no valen nada. Mencióname para volver a ver esta tarjeta.
button-practise = Practicar
button-open-table = Abrir mesa
button-set-up = Configurar (moderación)
