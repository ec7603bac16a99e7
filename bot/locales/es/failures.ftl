## Cuando Discord rechaza algo

permission-connect = **Conectar**
refusal-thread-refused = Discord no ha dejado crear un hilo aquí (error { $code }).
refusal-thread-limited = Discord está limitando los hilos nuevos aquí y permitirá el siguiente { $at }.
refusal-threads-full = Este servidor tiene todos los hilos activos que permite Discord. Un moderador puede cerrar algunos.
refusal-thread-unanswered = Discord no ha respondido cuando le he pedido un hilo.
refusal-no-thread-no-room = { $why } Aquí tampoco puedo poner la mesa, así que prueba en otro canal.
opened-without-thread = { $why } Pongo tu mesa aquí mismo.
refusal-thread-locked = Este hilo está bloqueado y no puedo mostrar una mesa en él. Pide a un moderador que lo desbloquee, o juega en otro sitio.
discord-refused = Discord no ha aceptado mi respuesta (error { $error }). Lo que hayas hecho cuenta: toca **Actualizar** o prueba otra vez.

## Cuando no se ha podido mostrar una mesa

notice-restarted = Me he reiniciado. Si tu panel se ha quedado parado, toca **Mis cartas**.
notice-restarted-lobby = Me he reiniciado. Si ya tienes asiento, toca **Actualizar** en tu panel.
notice-nobody-reached = No pude llegar a nadie aquí en 15 minutos, así que un bot terminó la mano por todos.
abandoned-gone = Tu mesa de { $game } se cerró porque borraron su canal o me quitaron de su servidor.
abandoned-unreached = Tu mesa de { $game } en { $channel } se cerró porque no pude llegar a nadie allí en 15 minutos.
abandoned-paid = Un bot terminó la mano por todos, y te llevaste { chips } ({ $net }).
abandoned-lobby = Tu entrada ha vuelto a tu cartera.
abandoned-free = Tu cartera sigue como estaba.
