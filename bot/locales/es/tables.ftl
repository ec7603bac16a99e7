chips =
    { $chips ->
        [one] { $chips } ficha
       *[other] { $chips } fichas
    }
computer-name =
    { $number ->
        [1] Chispa
        [2] Tuerca
        [3] Píxel
        [4] Remache
       *[5] Dínamo
    }
computer-expert = nivel experto
computer-casual = nivel aficionado

## La sala de espera

lobby-stakes = Apuesta inicial { $ante } · Entrada { $buy_in }
lobby-hands =
    { $hands ->
        [one] { $hands } mano
       *[other] { $hands } manos
    }
lobby-no-limit = Hasta que quede uno
lobby-turn = { $seconds } s por turno
lobby-free-seat = libre
lobby-best-from = Se juega mejor con { $players } o más.
lobby-rejoin = **Ahora esta mesa es por fichas.** Si te uniste cuando era de práctica, vuelve a pulsar **Unirse** para pagar la entrada.
lobby-level = Bots: { $level }
lobby-level-prompt = El nivel de los bots
lobby-commitment = Sello de la baraja: `{ $commitment }`
practice-table = **Mesa de práctica:** se juega gratis. Si alguien más se une antes de empezar, la partida puntúa.
practice-note = Mesa de práctica: las carteras no se tocan
thread-name = { $game } · { $host }
opened-in-thread = Tu mesa está en { $thread }.
button-join = Unirse
button-leave = Salir
button-start = Empezar
button-add-computer = Añadir bot
button-fill = Completar con bots
button-remove-computer = Quitar bot

## La mesa

hand-number = mano { $number }
hand-number-of = mano { $number } de { $length }
hand-number-extra = mano { $number }, por el plato pendiente
hand-next = Enseguida se reparte la siguiente mano.
podium-next = Esa fue la última mano.
seat-host = organiza
seat-dealer = reparte
seat-away = ausente
seat-leaving = se va
seat-gone = se fue
seat-out = sin fichas
time-left = Se acaba { $deadline }
reminder = { $mention }, te toca. El tiempo se acaba { $deadline }.
button-my-cards = Mis cartas
button-rules = Reglas
button-back = Ya volví
button-end = Terminar
button-end-votes = Terminar ({ $votes }/{ $needed })
button-play-on = Seguir jugando
button-end-sure = Terminar con esta ronda
end-question = ¿Terminar la partida tras la mano { $hand }, cuando todos hayan repartido?
end-needs = Hacen falta { $needed } votos.
end-proposed =
    { $count ->
        [one] { $names } quiere
       *[other] { $names } quieren
    } terminar tras la mano { $hand }: { $count } de { $needed } votos.
end-waiting = Tu voto vale hasta que acabe esta ronda.
end-withdrawn = Has retirado tu voto para terminar la partida.
end-alone = Para terminar antes de tiempo hacen falta al menos dos personas. Si no quieres seguir, puedes salir.
podium-by-agreement = La partida terminó antes por mayoría.
end-agreed = La partida termina con esta ronda, que acaba en la mano { $hand }.

## El panel de cada jugador

panel-sent-by-dm = Tus cartas están [en tus mensajes directos]({ $link }).
panel-dms-closed = No pude escribirte por mensaje directo, así que aquí tienes tu mano. Solo la ves tú. Para recibirla allí, permite los mensajes directos de este servidor.

## Salidas y cierres

podium-winners =
    { $count ->
        [0] Fin de la partida
        [one] ¡Gana { $names }!
       *[other] ¡Ganan { $names }!
    }
place = { $place }.º
podium-paid = Las fichas ya están de vuelta en las carteras.
podium-practice = Era una práctica: las carteras siguen igual.
podium-secret = Secreto de la baraja: `{ $secret }`
closed-deserted = Se fueron todos y la mesa se cerró.
closed-idle = Nadie empezó la partida y la mesa se cerró. Las entradas ya están de vuelta en las carteras.
closed-abandoned = La mesa se quedó sin canal y se cerró. Las entradas ya están de vuelta en las carteras.
closed-voided = Esta mesa se anuló. La mano sin terminar no cuenta, y todas las fichas de la mesa volvieron a las carteras de sus dueños.
button-again = Jugar otra
button-leaderboard = Clasificación

## Negativas

refusal-no-table-here = En este canal no hay ninguna mesa. En `/ayuda` verás cómo abrir una.
refusal-newer-table = Esa mesa necesita un Tapete más nuevo que este. Sus fichas están a salvo; avisa a quien aloja el bot.
refusal-table-closed = Esa mesa ya se cerró. En `/ayuda` verás cómo abrir otra.
refusal-channel-taken = Este canal ya tiene una mesa. `/mesa` la trae aquí abajo, o usa la opción `hilo` para abrir la tuya.
refusal-too-many-tables = Este servidor ya tiene { $most } mesas abiertas, que es el límite.
refusal-option-out-of-range = `{ $option }` tiene que estar entre { $least } y { $most }.
refusal-option-unknown = Ese no es uno de los valores de `{ $option }`.
refusal-buy-in-below-ante = La entrada tiene que cubrir al menos una apuesta inicial, { $ante }.
refusal-cannot-afford =
    { $at_tables ->
        [0] La entrada es de { $buy_in } y { $player } tiene { $wallet }. `/diario` da más fichas, y `/practicar` siempre es gratis.
       *[other] La entrada es de { $buy_in } y { $player } tiene { $wallet }: otras { $at_tables } están en las mesas.
    }
refusal-already-seated = Ya estás en esta mesa. Con `/mano` ves tus cartas.
refusal-not-seated = No tienes asiento en esa mesa.
refusal-table-full = No queda ningún asiento libre.
refusal-already-started = Esta partida ya empezó.
refusal-not-started = Esta partida todavía no ha empezado.
refusal-no-vote = Solo pueden votar quienes siguen en la partida.
refusal-host-only = Eso solo puede hacerlo quien organiza la mesa.
refusal-host-starts = Empieza quien organiza la mesa. Si pasan { $minutes } minutos sin cambios, puede hacerlo cualquiera con asiento.
refusal-too-few-players = Hacen falta al menos { $least } jugadores. Espera a alguien o añade un bot en **Ajustes**.
refusal-no-computer = En esta mesa no hay ningún bot.
refusal-turn-has-passed = Ese toque llegó tarde y no cambió nada.
refusal-already-leaving = Ya te vas, en cuanto termine esta mano.
refusal-hints-are-for-practice = Las pistas son solo para practicar, y esta partida puntúa.
