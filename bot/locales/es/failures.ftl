## Cuando Discord rechaza algo

permission-connect = **Conectar**
refusal-thread-refused = Discord no ha dejado crear un hilo aquí (error { $code }). Prueba otra vez, o abre la mesa sin la opción `hilo`.
refusal-thread-locked = Este hilo está bloqueado y no puedo mostrar una mesa en él. Pide a un moderador que lo desbloquee, o juega en otro sitio.
