## `tapete demo`. Its command picker knows the commands by their English names alone.

demo-address =
    La demo está lista. Abre esta dirección en un navegador:
    { $url }
    Ctrl-C la cierra, y no se guarda nada.
demo-channel = sala-de-cartas
demo-member = Jugador { $number }
demo-welcome =
    ## Te damos la bienvenida a Tapete
    Este es el bot de verdad en un servidor de prueba. Escribe `/` abajo, elige un comando (aquí salen en inglés) y envíalo con la flecha:
    - `/practice` te sienta a jugar contra bots al momento.
    - `/julepe` o `/poker-roulette` abre una mesa. Para ocupar otro asiento, cambia **Viewing as**, arriba.
    - `/help` muestra los demás. { $owner } administra este servidor y puede usar `/admin`.

    -# El reloj te espera { $minutes } minutos en cada turno. Aquí no se ven los mensajes directos ni los hilos.
