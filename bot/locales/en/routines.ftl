option-weekly-post = weekly_post
option-weekly-post-description = A channel for Monday's post, if not the one for club news
option-monthly-seasons = monthly_seasons
option-monthly-seasons-description = Whether the season closes by itself as each month ends
admin-clear-weekly_post = The weekly post
setting-monthly-seasons = Seasons close each month: **{ $value }**
refusal-cannot-post-there = I can't post in { $channel }, so nothing was changed. Give me **View Channel** and **Send Messages** there, or pick another.
log-month = Season { $season } closed with the month
log-unposted = A post of club news failed in { $channel }. I keep trying for a week. Check that I can write there, or pick another channel in `/admin settings`
board-season-ends = ends <t:{ $at }:R>

weekly-title = ## The week at the club
weekly-winnings = 🪙 **Net winnings**
weekly-dailies = 🃏 **Daily deals**
weekly-days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
weekly-duels =
    ⚔️ **{ $count ->
        [one] { $count } duel
       *[other] { $count } duels
    }**
weekly-duellist = { $member } won { $won } of { $of }
weekly-games = 🏅 **Games won**
weekly-wins = { $member } · { board-wins }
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
