help-club =
    ### The club
    - `/night open` · A card night for up to 120, with one champion.
    - `/chips` · Your wallet. `/statement` shows where it all went.
    - `/daily` · Free chips each day, and a top-up if you're broke.
    - `/gift` · Give chips, if this server allows it.
    - `/leaderboard` · Who is on top, by rating. `/hall-of-fame` has past seasons.
    - `/stats` · How you, or anyone, plays.
    - `/history` · Replay your hands and check the deal.
    - `/privacy` · Get your data, or have it erased.
    - `/admin` · For moderators.

option-member = member
option-member-description = Which member
option-amount = amount
option-amount-description = How many chips, such as 250, 1k or all
option-practice = practice
option-practice-description = Count games against computers instead of ranked ones
forgotten-member = Forgotten member
forgotten-seat = Forgotten { $seat }
quoted = “{ $words }”
download-part =
    { $caption }
    -# Part { $part }. It was too big for one file, and each part can be read alone.
refusal-not-a-person = That's a bot, and bots have no wallet or record here.
refusal-not-in-server = { $member } isn't in this server.
refusal-no-wallet = You have no wallet here yet. `/chips` opens one.
refusal-member-has-no-wallet = { $member } has no wallet here. They get one with `/chips`.
refusal-cannot-attach = I need **Attach Files** in this channel to send that. Try another channel, or ask a moderator.
refusal-no-channel-left = The channel where this server's tables opened has been deleted. A moderator can choose another with `/admin channels`.
refusal-channel-not-allowed = In this server, tables open only in { $channels }.
refusal-stake-not-allowed = In this server, `{ $option }` must be from { $least } to { $most }.

## Chips

chips-command = chips
chips-description = See your wallet in this server
chips-summary =
    { $at_tables ->
        [0] In your wallet: **{ $wallet }**
       *[other] In your wallet: **{ $wallet }** · At the tables: **{ $at_tables }**
    }
button-statement = Statement
button-claim =
    { $cause ->
        [top_up] Top up
       *[daily] Daily chips
    } +{ $chips }

daily-command = daily
daily-description = Collect your daily chips, or a top-up if you're broke
daily-paid =
    { $cause ->
        [top_up] Here's a top-up to keep you in the game:
       *[daily] Your daily chips:
    } **+{ $chips }**. Your wallet now holds **{ $wallet }**.
refusal-daily-claimed = You've had your daily chips; the next come <t:{ $at }:R>. If you fall below { $buy_in }, chips at tables included, `/daily` tops you up once a day.
refusal-daily-off = This server gives no daily chips. If you fall below { $buy_in }, chips at tables included, `/daily` tops you up once a day.
refusal-top-up-claimed = You've had today's top-up; there are more chips <t:{ $at }:R>. `/practice` is always free.
refusal-wallet-full = Grants and gifts can't take anyone past { $most } chips, so nothing has moved.

gift-command = gift
gift-description = Give some of your chips to another member
gift-made = 🎁 **{ $giver }** gave **{ $member }** { chips }.
refusal-gifts-off = Gifts are off in this server. A moderator can allow them with `/admin set gift_cap`.
refusal-gift-to-self = Those chips are yours already. Pick somebody else.
refusal-gift-cap-reached = You've given all that this server allows in 24 hours: { $cap }.
refusal-nothing-to-give =
    { $at_tables ->
        [0] Your wallet is empty.
       *[other] Your wallet is empty, and what you have at the tables ({ $at_tables }) can't be given away.
    }

statement-command = statement
statement-description = See every chip that came into your wallet or left it
statement-title = ## Your statement
statement-empty = No chips have moved yet.
statement-balance = Balance { $balance }
statement-gift-from = Gift from { $member }
statement-gift-to = Gift to { $member }
statement-nothing-left = Cashed out with nothing left
statement-cause =
    { $cause ->
        [welcome] Starting chips
        [daily] Daily chips
        [top_up] Top-up
        [buy_in] Buy-in
        [cash_out] Cashed out
        [refund] Refund
        [entry_fee] Card night entry
        [prize] Card night prize
        [grant] Granted by a moderator
        [take] Taken by a moderator
       *[other] Adjustment
    }

## Standing

leaderboard-command = leaderboard
leaderboard-description = Who is on top in this server
leaderboard-by = by
leaderboard-by-description = What to rank by
leaderboard-game = game
leaderboard-game-description = One game, or all of them
leaderboard-period = period
leaderboard-period-description = This week, this season or all time
board-by-net = Net winnings
board-by-chips = Chips
board-by-wins = Games won
board-period-week = This week
board-period-season = This season
board-period-ever = All time
board-game-all = All games
board-tables-ranked = Ranked games
board-tables-practice = Practice games
board-season = Season { $season }
board-chips-note = As they are now, in wallets and at tables
board-wins =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }
board-empty = Nobody is on this board yet.
board-own = Your place: **{ $place }** of { $size }
board-not-placed = You're not on the board yet.
board-struck = A moderator has taken you off the boards.
button-find-me = Find me
button-hall = Hall of fame

hall-of-fame-command = hall-of-fame
hall-of-fame-description = The podiums of past seasons
hall-title = ## Hall of fame
hall-empty = No season has ended yet. When one does, its podium stays here.
hall-season = ### Season { $season } · { $date }

stats-command = stats
stats-description = Rating, games and winnings over time
stats-member = member
stats-member-description = Whose statistics (yours by default)
stats-stranger = Newcomer
stats-empty = No hands played yet.
stats-uncounted = Older games still being counted: { $games }. The totals are complete; the details will follow.
stats-record = Games: **{ $games }** · Won: **{ $wins }** · Net: **{ $net }**

## History

history-command = history
history-description = Replay your hands, and download their records
history-title = ## Your games
history-empty = You haven't finished a hand in this server yet. `/practice` deals one at once.
history-result = place { $place } · { $net }
history-live = still in play
history-voided = voided
history-practice = practice
history-pick = Replay a game
history-pick-hand = Go to a hand
history-hand = Hand { $number }
history-step = Step { $step } of { $steps }
history-discards = You put down: { $cards }
history-live-note = Hidden cards and the download are here once the game is over.
history-download =
    This game's hand records, with its secret. `tapete verify` checks every card in them against the seal from the lobby.
    -# Shuffle seal: `{ $commitment }`
button-result = Result »
button-next-hand = Next hand ›
button-every-card = Show every card
button-replay = Back to the table
button-download = Download
button-my-games = My games
refusal-not-your-game = That isn't one of your games in this server.
refusal-game-still-live = That game is still being played, so its cards stay hidden until it ends.
refusal-game-unreadable = That game's saved table can't be read, so it can't be replayed.

## Privacy

privacy-command = privacy
privacy-description = Your data
privacy-export-command = export
privacy-export-description = Download everything that Tapete keeps about you, from every server
privacy-forget-command = forget
privacy-forget-description = Erase your id and name from every server, with your chips and standing
privacy-facts = Everything that Tapete keeps about you, from every server: one JSON object a line, with times in Unix seconds.
privacy-hands = The hand records of your games that are over.
privacy-nothing = Tapete keeps nothing under your id.
privacy-question =
    ### Forget you in every server?
    Your id, name, chips, standing, history and preferences are erased, and **this can't be undone**. Other players keep their games, with your seat unnamed. Messages already posted in Discord stay.

    For { $days } days a keyed hash of your id is kept, so if you come back sooner you get no new starting chips. `/privacy export` gives you a copy first.
privacy-forgotten = You are forgotten. Thanks for playing.
privacy-kept = Nothing was erased.
button-forget-sure = Yes, erase it all
refusal-forget-seated = You're still seated at a table, here or in another server. `/leave` it, and ask again once its hand is over.
refusal-forget-table-open = A table that you have left still has chips of yours in its pot. Ask again once that pot is won, which is usually in the next hand.
refusal-server-being-purged = I was away from this server so long that its old data is being deleted. Try again in a few minutes, for a fresh start.
