## `tapete demo`

demo-address =
    La demo está lista. Abre esta dirección en un navegador:
    { $url }
    Ctrl-C la cierra, y no se guarda nada.
demo-channel = sala-de-cartas
demo-member = Jugador { $number }
demo-dms = Mensajes directos
demo-welcome = -# El bot de verdad, en un servidor de prueba que administra { $owner }. Para ocupar otro asiento, cambia **{ demo-viewer }**, arriba.
demo-viewer = Ver como
demo-no-key = Para abrir la demo, usa la dirección entera que escribió «tapete demo», con la clave que sigue al #.
demo-ended = Esta página ha perdido la demo. Recárgala, o vuelve a ejecutar «tapete demo».
demo-private = Solo tú puedes ver esto
demo-submit = Enviar
demo-cancel = Cancelar
demo-apply = Aplicar
demo-edited = editado
