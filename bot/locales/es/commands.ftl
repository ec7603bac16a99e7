## Comandos. Los nombres van en minúsculas, con 32 caracteres como mucho; las descripciones, 100.

option-ante = apuesta_inicial
option-ante-description = Lo que cuesta jugar una mano (5 si no lo cambias)
option-buy-in = entrada
option-buy-in-description = Las fichas con las que se sienta cada uno (100 si no lo cambias)
option-rounds = rondas
option-rounds-description = Cuántas veces reparte cada uno; con 0, hasta que quede uno (de 6 a 10 manos si no lo cambias)
option-turn-seconds = segundos_por_turno
option-turn-seconds-description = Segundos para cada decisión (60 si no lo cambias)
option-deck = baraja
option-deck-description = El aspecto de las cartas
option-language = idioma
option-language-description = El idioma de la mesa pública (el tuyo si no lo cambias)
option-thread = hilo
option-thread-description = Pone la mesa en un hilo propio
option-game = juego
option-game-description = Qué juego
deck-spanish = Española: oros, copas, espadas y bastos
deck-french = Francesa: diamantes, corazones, picas y tréboles
switch-on = sí
switch-off = no

practice-command = practicar
practice-description = Juega ya contra bots, con pistas y sin arriesgar nada
hand-command = mano
hand-description = Mira tus cartas, en privado
table-command = mesa
table-description = Trae la mesa de este canal al final de la conversación
leave-command = salir
leave-description = Deja la mesa. Si hay una mano en juego, antes se termina por ti
rules-command = reglas
rules-description = Cómo se juega, en pocas páginas
help-command = ayuda
help-description = Todo lo que hace Tapete

preferences-command = preferencias
preferences-description = Elige dónde recibes tus cartas, las imágenes y el idioma
preferences-hands = cartas
preferences-hands-description = Dónde se muestran tus cartas
preferences-hands-channel = en el canal, en privado
preferences-hands-dm = por mensaje directo
preferences-pictures = imágenes
preferences-pictures-description = Imágenes en tus mensajes privados
preferences-language = idioma
preferences-language-description = El idioma de tus mensajes privados
preferences-language-auto = el de Discord
preferences-auto-play = jugada_automática
preferences-auto-play-description = Juega por ti cuando solo tienes una carta válida
preferences-summary =
    ### Tus preferencias
    Cartas: **{ $hands }**
    Imágenes: **{ $pictures }**
    Idioma: **{ $language }**
    Jugar por mí si solo tengo una carta válida: **{ $auto_play }**

## /ayuda y /reglas

help-title = ## Tapete, la sala de cartas
help-alone =
    Puedes jugar ya, aunque no haya nadie más.
    - `/reto` · Las seis manos de hoy, las mismas para todos.
    - `/practicar` · Aprende contra bots, con pistas.
    - `/duelo` · Las mismas manos para ti y otra persona, cada cual a su hora.
help-friends = Si hay una persona más, abre una mesa y complétala con bots. Esa partida puntúa.
button-help-more = Las mesas y todo lo demás
help-tables = ### Jugar en compañía
help-commands =
    - `/mesas` · Busca una partida a la que unirte.
    ### En la mesa
    - `/mano` · Tus cartas, en privado.
    - `/mesa` · Trae la mesa aquí abajo.
    - `/salir` · Recoge tus fichas y levántate.
    - `/reglas` · Cómo se juega.
    - `/preferencias` · Cartas por mensaje directo, imágenes, idioma.
help-rules-of = Reglas: { $game }
help-adults = Son juegos de apuestas, pensados para adultos. Las fichas no valen nada: ni se compran ni compran nada.
rules-other-game = Otro juego
rules-table-title = En la mesa
rules-table =
    Todos se sientan con la misma entrada, y el reparto pasa a la izquierda. Gana quien termina con más fichas, si son más que la entrada. Cada montón vuelve a su cartera.
    - Todos reparten las mismas veces, así que son seis manos: ocho con cuatro jugadores y diez con cinco. Con las mismas fichas se comparte el puesto.†
    - Nadie queda a deber: pagas lo que tengas, y sin fichas quedas fuera.†
    - Si se te acaba el tiempo, se hace por ti la jugada prudente. A la segunda seguida quedas ausente, y dos manos después se te levanta de la mesa.
    - Si te vas, la mano se termina por ti y quedas por detrás de quienes siguen jugando. En un juego en el que quien reparte tiene que jugar, irte antes de tu reparto de la ronda cuesta dos apuestas iniciales.†
    - Con un bot sentado se juega gratis. La partida puntúa si la empiezan dos personas o más: gana la que quede mejor.†

    Antes de empezar, **Juego limpio** muestra el sello del secreto que decide cómo se baraja, y en el podio se lo revela a quienes jugaron. Así pueden comprobar el reparto, lo que **también descubre las cartas tiradas**.

    { rules-footnote }
rules-footnote = -# † Criterio nuestro, donde las reglas publicadas no dicen nada.
page-of = página { $page } de { $pages }
button-previous = ‹ Atrás
button-next = Siguiente ›

## Respuestas a cualquier comando o botón

done = Listo.
try-again = Eso tardó demasiado. Inténtalo de nuevo.
apology = Perdona, algo falló de nuestro lado. Tus fichas están a salvo. Si se repite, dale esta referencia a quien administra el bot: `{ $reference }`
refusal-restarting = Tapete se está reiniciando. Tu partida está guardada: inténtalo de nuevo en un momento.
refusal-server-only = Eso solo funciona en un servidor.
refusal-old-button = Eso es de otra versión de Tapete. Prueba con `/ayuda`.
refusal-storage-unavailable = Ahora mismo no se pudo guardar, así que nada cambió y tu reloj está parado. Inténtalo de nuevo en un momento.
refusal-outcome-unknown = La base de datos se cayó justo al guardar. Vuelve a mirar en un momento: o se hizo una vez o no se hizo.
refusal-amount-unclear = Las fichas son enteras, y eso se puede leer de dos maneras. Escribe solo cifras, entre { $least } y { $most }.
refusal-missing-permissions = No puedo llevar una mesa aquí sin { $permissions }. Pide a un moderador que me lo permita en este canal.
refusal-no-threads-here = Este tipo de canal no admite hilos. Abre la mesa sin esa opción.
permission-view-channel = **Ver canal**
permission-send-messages = **Enviar mensajes**
permission-send-messages-in-threads = **Enviar mensajes en hilos**
permission-create-public-threads = **Crear hilos públicos**
permission-attach-files = **Adjuntar archivos**
permission-embed-links = **Insertar enlaces**
# Todas las palabras que significan «todas mis fichas» al escribir una cantidad, en minúsculas.
amount-all = todo, todas, resto, máx
amount-question = Entre { $least } y { $most }
amount-example = { $least }, o «todo»
