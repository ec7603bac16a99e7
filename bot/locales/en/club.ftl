help-club =
    ### The club
    `/chips` · Your wallet.
    `/leaderboard` · Who is on top.

chips-command = chips
chips-description = See your wallet in this server
chips-summary =
    { $at_tables ->
        [0] In your wallet: **{ $wallet }**
       *[other] In your wallet: **{ $wallet }** · At the tables: **{ $at_tables }**
    }

leaderboard-command = leaderboard
leaderboard-description = Who has won most in this server
board-title = ## Net winnings
board-row = `{ $place }.` **{ $name }** · { $value }
board-empty = Nobody has played a ranked hand yet.
board-own = Your place: **{ $place }** of { $size }
board-not-placed = You're not on the board yet.
