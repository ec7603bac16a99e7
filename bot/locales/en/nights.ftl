night-command = night
night-description = Card nights: several tables, several rounds, one champion
night-open-command = open
night-open-description = Open a card night for 2 to 120 players, now or later
night-open-game = game
night-open-game-description = Which game to play
night-open-rounds = rounds
night-open-rounds-description = How many games each player gets (3 by default)
night-open-entry = entry
night-open-entry-description = Chips that each player puts towards the prizes (none by default)
night-open-at = at
night-open-at-description = When, in this server's time zone: 21:00, friday 9pm, in 20 min
night-open-weekly = weekly
night-open-weekly-description = Repeat it every week, on that day and at that hour
night-show-command = show
night-show-description = Bring this channel's card night to the bottom of the chat
night-thread-advice = Without { $permissions }, the tables will take turns in this channel. Allow that and they all play at once.
night-zone-advice = I read that time as { $zone }. If the card shows another hour than you meant, cancel it and have a moderator use `/admin set time_zone`.

## The card

night-title = Card night · { $game }
night-for-now = Starts when { $host } taps **Start**, or { $at }.
night-pitch = One short game each round, and nobody is knocked out. Most points wins.
night-rounds =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
night-entry =
    { $chips ->
        [0] free entry
       *[other] entry { chips }
    }
night-weekly = every week
night-hosted-by = host: { $host }
night-signed-up = **{ $count } signed up**
night-needs = needs { $least }
night-prizes = 🏆 Prizes so far: **{ $chips }**
button-night = Card night
button-night-join = Sign up
button-night-withdraw = Withdraw
button-night-start = Start
button-night-cancel = Cancel
button-night-place = My place

## The standings

night-title-round = Card night · Round { $round } of { $rounds }
night-title-over = Card night · Final standings
night-players = { $count } players
night-pool = { chips } in prizes
night-table = Table { $table }
night-table-waiting = waiting
night-table-done = finished
night-table-cut-short = cut short, counts as it stood
night-no-threads = I can't make threads just now, so the tables take turns here. If it lasts, a moderator can check `/admin permissions`.
night-break = ☕ **Round { $round }** starts { $at }.
night-break-too-few = Round { $round } needs two players. Tap **Sign up**, or the night ends { $at }.
night-latecomers = Late? Sign up and play the next round.
night-how-to-score = Each game gives 100 points for first place, down to 0 for last. Chips won break ties.
night-points = { $points } pts
night-never-played = didn't play
night-prize = 🏆 { $chips }
night-more = and { $count } more

## Sent once

night-reminder = Card night starts { $at }. I'll mention you at your table.
night-thread = Table { $table } · Card night
night-call = **Round { $round }, table { $table }.** Tap **{ button-my-cards }** below to play.
night-champions =
    { $count ->
        [one] 🏆 { $names } wins the night
       *[other] 🏆 { $names } share the night
    }
night-many-champions = 🏆 { $count } players share the night
night-ended-early = ended early
night-paid = The prizes are in their wallets.
night-role-given = The champion's role has been handed over.
night-role-refused = I couldn't give the champion's role. It must be a plain role below mine, and I need Manage Roles.
night-role-unanswered = Discord didn't answer when I tried to hand over the champion's role. A moderator can do it.
picture-night =
    { $count ->
        [one] Champion of the night
       *[other] Champions of the night
    }

## Endings

night-cancelled = The night is cancelled.
night-cancelled-by = **{ $name }** cancelled the night.
night-no_shows = Fewer than two came to play, so the night has no champion.
night-too_few = Too few signed up, so the night is off.
night-missed = I was offline at the time, so the night is off.
night-no_room = I had nowhere to put the tables, so the night is off.
night-fees-back = Every entry fee has gone back.

## To one member

night-you-watch = You aren't in this night. Open any table's thread to watch.
night-you-signed-up = You're in. I'll mention you at your table when it starts.
night-your-table = Your table is in { $channel }.
night-your-table-waits = Your table is about to open. I'll mention you there.
night-you-are-done = You have no more games. The result comes when every table has finished.
night-you-play-next = You play in round { $round }. I'll mention you at your table.
night-you-sit-out = You have no seat in round { $round }, but keep your points. Tap **Sign up** to play again.
night-game-goes-on = Your game in this round goes on. `/leave` at your table gets you out of it.
night-withdrawn = You have withdrawn.
night-fee-paid = Your entry of { chips } is paid.
night-fee-back = Your entry of { chips } is back in your wallet.
night-start-question = It isn't due until { $at }, and those who signed up may be away. Start it now?
button-night-start-sure = Start now
night-begun = The night has started.
night-cancel-question = Cancel this card night?
night-cancel-running = Cancel this card night? Its tables close, and nobody wins.
night-cancel-fees = Every entry fee goes back.
button-night-cancel-sure = Cancel the night
button-night-cancel-one = Only this week
button-night-cancel-series = Every week

## At a night's table

night-table-note = Card night · round { $round } of { $rounds } · free chips
night-table-voided = This table was voided. The unfinished hand does not count.
night-table-next = If the night goes on, I'll mention you at your next table. Standings: { $channel }
night-table-last = See how the night stands in { $channel }.
night-table-left = You won't get another seat until you tap **Sign up** in { $channel }.

## Past nights

button-nights = Card nights
button-games = Games
nights-history-title = ## Your card nights
nights-history-empty = You haven't finished one yet. `/night open` starts one.
nights-history-prompt = See a night's standings
night-place-of = Place { $place } of { $count }
history-night = card night
stats-nights =
    ### Card nights
    { $played } played · { $won } won · { $top_three } in the top three · { $prizes } in prizes
board-by-nights = Nights won
board-nights =
    { $nights ->
        [one] { $nights } night
       *[other] { $nights } nights
    }

## For moderators

log-cancel_night = **{ $moderator }** cancelled the card night in { $channel }
log-withdraw = **{ $moderator }** removed **{ $member }** from the card night in { $channel }
notice-withdrawn = **{ $moderator }** removed **{ $member }** from the card night.
admin-withdrawn =
    { $nights ->
        [one] **{ $member }** is withdrawn from the card night.
       *[other] **{ $member }** is withdrawn from { $nights } card nights.
    } An entry fee goes back if they had not had a seat yet.
sources-nights = ### As card nights' prizes
sources-night-row = {""}**{ $name }** · { $chips } in { $times ->
        [one] { $times } night
       *[other] { $times } nights
    }

## Refusals

refusal-no-night-here = There is no card night in this channel. `/night open` starts one.
refusal-night-over = That card night is over.
refusal-night-started = The night has started already.
refusal-night-full = The night is full, at { $most } players.
refusal-night-last-round = The last round has begun, so there are no more seats tonight.
refusal-night-too-few = It takes { $least } players to start.
refusal-night-host-only = That is for { $host }, who hosts this night, or a moderator.
refusal-night-has-stake = You are playing in this night and the cards have been dealt, so you can't cancel it. A moderator who isn't playing can.
refusal-night-already-waiting = There is a card night on already, in { $channel }. `/night show` there brings up its card.
refusal-night-needs-channel = A card night makes a thread for each table, so open it in an ordinary text channel.
refusal-night-cannot-post = To run a card night here I need { $permissions }.
refusal-night-table-plays-out = A card night's game is played to its end. `/leave` gets you out of it.
refusal-too-many-nights = This server has { $most } card nights planned, which is the most. Cancel one first.
refusal-already-signed-up = You're signed up already.
refusal-not-signed-up = You aren't signed up.
refusal-entry-too-high = In this server the entry can be { $most } chips at most.
refusal-cannot-afford-entry = The entry is { $entry } and your wallet holds { $wallet }. Try `/daily`.
refusal-may-not-schedule = Only moderators, and a role that they name, may schedule a night. Leave out `at` and `weekly` to open one for now.
refusal-may-not-open-night = In this server only moderators, and a role that they name, may open a card night.
refusal-weekly-needs-time = A weekly night needs `at`, such as `friday 9pm`.
refusal-forget-in-night = You are in a card night. Withdraw before it starts or wait for it to end, then ask again.
