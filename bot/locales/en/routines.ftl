option-weekly-post = weekly_post
option-weekly-post-description = A channel for Monday's post: the week's winners, its biggest pot and the next card night
option-monthly-seasons = monthly_seasons
option-monthly-seasons-description = Whether the season closes by itself as each month ends
admin-clear-weekly_post = The weekly post
setting-weekly-post = Weekly post: { $value }
setting-weekly-post-on = Mondays at { $hour }:00 in { $channel }
setting-weekly-post-off = **off**
setting-monthly-seasons = Seasons close each month: **{ $value }**
refusal-cannot-post-there = I can't post in { $channel }, so nothing was changed. Give me **View Channel** and **Send Messages** there, or pick another.
log-month = Season { $season } closed with the month
log-unposted = The weekly post failed in { $channel }. I'll try next week: check that I can write there
board-season-ends = ends <t:{ $at }:R>

weekly-title = ## The week at the tables
weekly-quiet = A quiet week, with no winners.
weekly-pot =
    💰 **Biggest pot: { chips }**
    { $member } · { $game }
weekly-champions =
    🏆 **{ $count ->
        [one] Card night champion
       *[other] Card night champions
    }**
    { $members }
weekly-next-night =
    📅 **Next card night: { $game }**
    <t:{ $at }:F>
    Sign up in { $channel }
button-weekly-board = This week's board
