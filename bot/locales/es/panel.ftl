## El panel de cada jugador. En un móvil caben unos 33 caracteres por línea y tres botones cortos.

panel-lobby = Ya tienes asiento. Tus cartas aparecerán aquí cuando empiece la partida.
panel-unseated = Ya no tienes asiento y, si pagaste entrada, está de vuelta en tu cartera. Con **Unirse**, en la mesa, vuelves a sentarte.
panel-cards =
    -# Tus cartas
    { $cards }
panel-marked = { $mark }: { $cards }
panel-house-rules = Reglas de la casa
panel-won = **Ganas { chips }.**
panel-lost = **Pierdes { chips }.**
panel-even = **Ni ganas ni pierdes.**
panel-face-down =
    { $count ->
        [one] Tu carta está boca abajo hasta que decidas.
       *[other] Tus { $count } cartas están boca abajo hasta que decidas.
    }
panel-your-turn = -# 👉 **Te toca.** Fin { $deadline }
panel-away = **Ausente:** dejas la mesa en dos manos.
panel-timed-out = Se acabó tu tiempo.
panel-leaving = Te vas tras esta mano.
panel-out = Te quedaste sin fichas. Puedes mirar hasta el final o `/salir`.
panel-game-over = Fin de la partida. Quedaste en el puesto **{ $place }** de { $players }, con { chips } ({ $net }).
panel-all-in = **¿Vas con todo?** Te juegas todo lo que te queda: { chips }.
panel-hint = 💡 { $reason }
panel-auto-play = Las cartas obligadas se jugarán solas. Se quita en `/preferencias`.
lesson-auto-play = Solo vale una carta. Con **Auto**, esas se juegan solas.
hand-waits-for = Esperando un momento a { $players }.
hand-when-ready = Se reparte de nuevo en cuanto se lea el resultado.
seal-explained = Un secreto fija el orden de las cartas antes de que nadie se siente. Cualquiera puede ver su sello, y al final quienes jugaron reciben el secreto, así que cada reparto se puede comprobar.
button-refresh = Actualizar
button-hint = Pista
button-auto-play = Auto
button-last-hand = Anterior
button-deal-on = Siguiente mano
button-standings = Ver el podio
button-seal = Juego limpio
button-all-in-sure = Sí, con todo
button-cancel = Cancelar

refusal-no-hand-yet = Aún no ha terminado ninguna mano.
