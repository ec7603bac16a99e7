## During a game

leaving-rated = For your rating, leaving counts as coming last.
end-unrated = A game that ends early is not rated.

## After a game

rating-moves = 📈 **Rating**
rating-move = { $member } · { $points } ({ $change })
rating-own = Your rating: **{ $points }** ({ $change })
rating-to-follow = Ratings will follow, once this server's older games have been rated.
rating-left =
    { $members } did not finish, and so { $count ->
        [one] counts
       *[other] count
    } as last.
rating-held =
    { $members } { $count ->
        [one] has
       *[other] have
    } reached a limit: { $why }. More points must come from other opponents.
rating-bound = at most { $most } points in all can be won from one opponent, or lost to them
rating-bound-newcomer = at most { $most } points in all can be won from or lost to someone who has yet to play { $games } games against { $opponents } different members
rating-repeats = Meeting the same opponent often within { $days } days counts for less.
unrated-short = Not rated: that takes a game of { $hands } hands or more.
unrated-luck = Not rated: these house rules leave it all to luck.
unrated-agreed = Not rated, since it ended early.
unrated-unfinished = Not rated, since it was cut short.
unrated-removal = Not rated, since a moderator who was playing removed a player.
button-rating-why = Why this rating?

## The explanation

button-rating-help = How ratings work
rating-how = ### How ratings work
rating-explained =
    - Everyone starts at { $start }, gains points from each member they finish ahead of and loses points to each they finish behind, the more so when it is an upset.
    - Playing the same opponent again and again counts for less, and one opponent can give or take only { $most } points in all.
    - A rating is provisional, with no place on the board, until { $games } games against { $opponents } different members, and a place lapses after { $days } days without a game.
rating-what-counts = Duels count, and so do games of { $hands } hands or more with another member: for chips, with computers or at a card night. Whoever leaves counts as last.
rating-game = ### { $before } → { $after }
rating-you-left = You did not finish, so you counted as last.
meeting-ahead = Ahead of **{ $member }** ({ $rating }): **{ $points }**
meeting-level = Level with **{ $member }** ({ $rating }): **{ $points }**
meeting-behind = Behind **{ $member }** ({ $rating }): **{ $points }**
meeting-held = You two are at the limit: { $why }.
meeting-repeated = You had met { $count } times in { $days } days, so it counted for { $percent }%.

## Where a member stands

rating-figure =
    Rating: **{ $points }** after { $games ->
        [one] one rated game
       *[other] { $games } rated games
    }
rating-none = No rating yet. It begins with a duel, or a game of { $hands } hands or more with another member.
rating-provisional = Provisional. A place on the board takes { $needs }.
rating-needs-games =
    { $count ->
        [one] one more rated game
       *[other] { $count } more rated games
    }
rating-needs-opponents =
    { $count ->
        [one] one new opponent
       *[other] { $count } new opponents
    }
rating-lapsed = No place, after { $days } days without a rated game. The next one brings it back.
rating-backlog = Older games still being rated: { $games }.
button-chart-rating = Rating chart
button-chart-winnings = Winnings chart
picture-rating = Rating over time

rivalry-title = ### You against { $member }
rivalry-none = You have not met in a rated game yet.
rivalry-record = Ahead: **{ $ahead }** · Level: **{ $level }** · Behind: **{ $behind }**
rivalry-latest = Latest first: { $each }
rivalry-ahead = ahead
rivalry-level = level
rivalry-behind = behind
rivalry-score = Head to head: { $first } **{ $won }–{ $lost }** { $second }

## Boards

board-by-rating = Rating
board-no-place = No place: provisional, or not playing lately
rating-nobody-placed = Nobody has a place by rating yet. It takes { $games } duels or games of { $hands } hands or more, against { $opponents } different members.
hall-by-rating = By rating, among those with { $games } rated games in the season
hall-no-podium = No podium: nobody had both a place and { $games } rated games in the season.
sources-rating = ### Rating points
sources-rating-row =
    {""}**{ $name }** · { $chips } in { $times ->
        [one] one game
       *[other] { $times } games
    }
