help-club =
    ### El club
    `/fichas` · Tu cartera.
    `/clasificación` · Quién va en cabeza.

chips-command = fichas
chips-description = Mira tu cartera en este servidor
chips-summary =
    { $at_tables ->
        [0] En tu cartera: **{ $wallet }**
       *[other] En tu cartera: **{ $wallet }** · En las mesas: **{ $at_tables }**
    }

leaderboard-command = clasificación
leaderboard-description = Quién ha ganado más en este servidor
board-title = ## Ganancias netas
board-row = `{ $place }.` **{ $name }** · { $value }
board-empty = Nadie ha jugado aún una mano que puntúe.
board-own = Tu puesto: **{ $place }** de { $size }
board-not-placed = Aún no apareces en la clasificación.
