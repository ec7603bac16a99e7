## Jugar a solas: la práctica, el reto diario y los duelos

alone-title =
    { $mode ->
        [practice] Práctica
        [duel] Duelo
       *[daily] { challenge-title }
    }
alone-explained =
    { $mode ->
        [practice] Seis manos, sin reloj y sin arriesgar nada.
        [duel] Seis manos, iguales para los dos. Gana más fichas.
       *[daily] Seis manos, iguales para todos. Gana más fichas que nadie.
    }
alone-seal =
    Este sello fija las cartas. { $mode ->
        [practice] Cuando termines
        [duel] Cuando acabe el duelo
       *[daily] Cuando acabe el día
    }, este botón te dará las manos que jugaste con su secreto, para `tapete verify`.
alone-records =
    Tus manos con su secreto, para `tapete verify`.
    -# { lobby-commitment }
alone-charged =
    { $chips ->
        [0] El experto no te ve ningún error.
        [one] Según el experto, tus errores costaron { $chips } ficha.
       *[other] Según el experto, tus errores costaron { $chips } fichas.
    }
alone-charged-brief =
    { $chips ->
        [0] sin errores
       *[other] { $chips } en errores
    }
alone-score = Has hecho **{ $score }**.
alone-dealt-again = Los bots se han actualizado, así que empiezas de nuevo con otras cartas.
alone-unfinished = Estas manos se cerraron antes de que terminaras, así que no puntúan.
button-alone-result = Ver el resultado
button-alone-replay = Repetición
button-alone-scores = Marcador
button-alone-resume = Volver a la partida
history-alone-unfinished = sin terminar
history-alone-note = Podrás compartir, ver las cartas ocultas y descargar cuando ya nadie pueda jugar estas manos.
history-daily = reto diario
history-duel = duelo con { $member }
history-duel-result =
    { $result ->
        [won] victoria
        [lost] derrota
        [drawn] empate
       *[none] sin resultado
    }
stats-practised = Prácticas a solas: **{ $games }** · Neto: **{ $net }** · Coste de los errores por partida: **{ $chips }**
privacy-hands-alone = Las manos que jugaste a solas, con sus secretos. Faltan las que aún se pueden jugar.
julepe-since-trick = { $cards } · ganó { $player }
julepe-since-swapped = -# { $player } tomó la pinta.
julepe-since-played = -# { $players }.
julepe-since-drew =
    { $count ->
        [0] { $player } no descartó
       *[other] { $player } robó { $count }
    }
refusal-practice-over = Esa práctica ya terminó. Con `/practicar` empiezas otra.
refusal-nothing-to-resume = Aquí no hay nada que retomar. Empieza en un servidor y luego podrás seguir donde quieras.
refusal-hints-only-in-practice = Las pistas son solo para practicar.
refusal-deals-still-open =
    { $mode ->
        [practice] Termina antes las seis manos.
        [duel] Las cartas siguen ocultas hasta que acabe el duelo.
       *[daily] Otros aún pueden jugar estas manos, así que las cartas siguen ocultas hasta que acabe el día.
    }

## Comparar. Cada jugada se nombra en `<juego>-move`.

button-compare = Comparar
button-compare-last = Comparar tu reto anterior
button-compare-with =
    { $rival ->
        [opponent] vs. rival
        [best] vs. el mejor
       *[expert] vs. experto
    }
compare-expert = Experto
compare-parted = **Aquí tomaron caminos distintos.**
compare-alike = Los dos jugaron igual esta mano.
compare-chose = { $player } eligió **{ $move }**.
compare-changed = Cambiar estas { $count }
compare-charged =
    { $chips ->
        [one] Según el experto, eso cuesta { $chips } ficha.
       *[other] Según el experto, eso cuesta { $chips } fichas.
    }
compare-ended = { $player } acabó con **{ $net }**.
refusal-experts-hands-not-kept = Nadie más terminó estas manos, y son de cuando aún no guardaba las del experto.
refusal-nothing-to-compare = Solo puede comparar estas manos quien las jugó. Con **Compartir** se enseña una a todos.

## Duelos

duel-command = duelo
duel-description = Juega las mismas seis manos que otra persona, cada cual cuando pueda
duel-member = miembro
duel-member-description = A quién desafías. Si no eliges a nadie, puede aceptar cualquiera
duel-explained = Las mismas seis manos, cada cual cuando pueda. Gana quien haga más fichas, y cuenta para el nivel. Las carteras no se tocan.
duel-calls = **{ $challenger }** desafía a **{ $opponent }**.
duel-calls-anyone = **{ $challenger }** desafía a quien quiera. Acepta quien pulse antes **Jugar**.
duel-finished = ✅ { $member } ya terminó
duel-to-play = ⏳ { $member } aún no ha terminado
duel-ends = El plazo acaba { $at }
duel-mention = { $challenger } te desafía a un duelo de { $game }.
duel-mention-again = Los bots se han actualizado, así que el duelo de { $game } empieza de nuevo con otras cartas.
duel-you-called = Has desafiado a **{ $member }**. Ya puedes jugar tus manos.
duel-you-called-anyone = Cualquiera puede aceptar tu desafío. Ya puedes jugar tus manos.
duel-called-you = **{ $member }** te ha desafiado.
duel-commits = Si ves una carta y no terminas, puedes perder el duelo.
duel-waits-for = Habrá resultado cuando termine **{ $member }**.
duel-waits-for-anyone = Habrá resultado cuando alguien acepte y termine.
duel-played = 🏆 **{ $first }** gana a **{ $second }** por { $high } a { $low }.
duel-drawn = **{ $first }** y **{ $second }** empatan a { $high }.
duel-forfeit = 🏆 Gana **{ $first }**, porque **{ $second }** empezó y no terminó a tiempo.
duel-lapsed = Se acabó el plazo del duelo entre **{ $first }** y **{ $second }**, que queda sin resultado.
duel-untaken = Nadie aceptó el desafío de **{ $first }**.
duel-declined = **{ $second }** rechazó el desafío de **{ $first }**.
duel-withdrawn = **{ $first }** retiró su desafío.
duel-outdated = Los bots se actualizaron durante el duelo de **{ $first }**. Para que sea justo se ha vuelto a repartir, y las manos nuevas están en `/duelo`.
duel-you-declined = Has rechazado el duelo.
duel-you-withdrew = Has retirado tu desafío.
duel-menu-title = ### ⚔️ Duelos
duel-menu-new = **Otro duelo**
duel-waiting = { $game }, contra **{ $member }**
duel-anyone = quien acepte
duel-pick-member = Desafiar a un miembro…
duel-which-game = ¿A qué juego desafías a **{ $member }**?
duel-refusing = En este servidor nadie puede desafiarte.
duel-one-at-a-time = Este duelo sigue abierto y tiene que acabar antes de empezar otro.
button-duel = Duelo
button-duel-play = Jugar
button-duel-decline = Rechazar
button-duel-withdraw = Retirar
button-duel-anyone = Desafiar a quien quiera
button-duels-refuse = No aceptar más duelos
button-duels-accept = Volver a aceptar duelos
button-rematch = Revancha
refusal-duel-over = Ese duelo ya terminó. Con `/duelo` empiezas otro.
refusal-duel-not-yours = Ese duelo es entre otros dos miembros. Con `/duelo` empiezas el tuyo.
refusal-duel-already-open = Ya tienes un duelo con { $member }, y tiene que acabar antes de empezar otro.
refusal-duel-with-self = No puedes desafiarte a ti. Para jugar a solas está `/practicar`.
refusal-duel-refused = { $member } no acepta duelos.
refusal-duel-declined-lately = { $member } rechazó tu último desafío. Podrás volver a intentarlo <t:{ $at }:R>.
refusal-duel-begun = Ya se han visto cartas, así que es tarde para anular este duelo.
refusal-too-many-duels = Tienes { $count } desafíos abiertos aquí. Antes tiene que acabar alguno.
refusal-duel-needs-permissions = No puedo publicar un duelo aquí sin { $permissions }. Pide a un moderador que me lo permita en este canal.
refusal-duel-thread-closed = No puedo publicar un duelo en este hilo, porque está bloqueado o es privado. Prueba en un canal.
