## tapete simulate

simulate-heading = { $game } · apuesta inicial { $ante } · entrada { $buy_in } · semilla { $seed }
simulate-seat = Asiento { $seat } ({ $kind })
simulate-hand = Partida { $game }, mano { $hand }. Reparte { $dealer }.
simulate-stacks = Fichas: { $stacks }
simulate-winners =
    { $count ->
        [0] La partida { $game } acaba en tablas, así que nadie la gana.
        [one] { $winners } gana la partida { $game } con un total de { $chips }.
       *[other] { $winners } empatan la partida { $game } con un total de { $chips }.
    }
simulate-progress = Manos jugadas: { $played } de { $hands }
simulate-summary =
    Apuestas iniciales ganadas por mano, en { $hands ->
        [one] 1 mano
       *[other] { $hands } manos
    } { $games ->
        [one] de 1 partida (faltan partidas para dar un intervalo):
       *[other] de { $games } partidas, con un intervalo del 95 %:
    }
refusal-simulate-game = No existe el juego { $game }. Los juegos son { $games }.
refusal-simulate-switch = { $flag } no es una regla de la casa de { $game }.
refusal-simulate-choice = { $flag } debe ser uno de estos: { $values }
refusal-simulate-kind = --players: no existe el bot { $kind }. Los tipos son { $kinds }.
refusal-simulate-seats = --players: { $game } admite de { $least } a { $most } jugadores, no { $given }.
refusal-simulate-number = { $flag } debe ser un número entero de { $least } a { $most }, solo con cifras.
refusal-simulate-two-outputs = Elige --json o --summary, no ambos. Con la misma --seed abarcan las mismas manos.

## tapete verify

verify-passed =
    { $hands ->
        [one] Verificada 1 mano
       *[other] Verificadas { $hands } manos
    } de { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    }: cada carta es la que sale del secreto.
verify-compare = La sala de espera debió mostrar este compromiso: { $commitment }
verify-failed = { $file }, línea { $line }: { $flaw }
verify-empty = { $file } no contiene registros de manos, así que no se verificó nada.
verify-not-json = cada línea debe ser un objeto JSON completo
verify-field-twice = hay un campo repetido
refusal-record-damaged = el registro está dañado: { $cause }.
refusal-record-unknown = esta versión de Tapete no puede comprobar el juego { $game } en el formato { $format }.
refusal-record-without-secret = la mano { $hand } de la mesa { $table } no trae el secreto y no se puede comprobar. El secreto se revela al terminar la partida.
refusal-record-commitment = la mano { $hand } de la mesa { $table } no coincide: el secreto no corresponde al compromiso.
refusal-record-shoe-changed = la mano { $hand } de la mesa { $table } no coincide: su compromiso o sus nonces no son los de las manos anteriores.
refusal-record-dealer = la mano { $hand } de la mesa { $table } no coincide: le tocaba repartir a otro asiento.
refusal-record-choice = la mano { $hand } de la mesa { $table } no coincide: no es el reparto que elige la regla publicada.
refusal-record-cards = la mano { $hand } de la mesa { $table } no coincide: sus cartas no son las que salen del secreto.
