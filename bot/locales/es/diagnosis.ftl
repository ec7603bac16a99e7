admin-diagnose-command = diagnosticar
admin-diagnose-description = Prueba aquí todo lo que Tapete le pide a Discord. Tarda un minuto y te envía un MD
diagnosis-running = Estoy haciendo pruebas. Verás aparecer y desaparecer algunos mensajes.
diagnosis-message = Tapete está probando este canal. Este mensaje se borrará enseguida.
diagnosis-thread-name = Prueba de Tapete
diagnosis-title =
    { $failed ->
        [0] ### No ha fallado nada
        [one] ### Ha fallado una prueba
       *[other] ### Han fallado { $failed } pruebas
    }
diagnosis-advice = Pega esto al informar de un fallo: no nombra a nadie. `/admin permisos` muestra lo que puedo hacer aquí.
diagnosis-check-follow-up = Mensaje de seguimiento público
diagnosis-check-picture = Imagen dentro de un mensaje
diagnosis-check-keeping = Imagen conservada al editar
diagnosis-check-emoji = Emojis de los palos
diagnosis-check-channel-edit = Edición a través del canal
diagnosis-check-channel-post = Mensaje simple, repetido con el mismo nonce
diagnosis-check-private = Mensaje de seguimiento privado
diagnosis-check-thread = Hilo
diagnosis-check-dm = MD para ti
diagnosis-check-clearing = Limpieza
diagnosis-check-burst = Ráfaga de ediciones con token
diagnosis-error = { $error }
diagnosis-no-picture = aceptado, pero la imagen no ha vuelto
diagnosis-no-emoji = no se instalaron al arrancar
diagnosis-posted-twice = se ha publicado dos veces
diagnosis-thread-archived = queda archivado, porque borrarlo requiere Gestionar hilos
diagnosis-left-behind = no se han podido borrar { $count }
diagnosis-burst-result = { $edits } en { $seconds } s ({ $limit })
