chips =
    { $chips ->
        [one] { $chips } chip
       *[other] { $chips } chips
    }
computer-name =
    { $number ->
        [1] Spark
        [2] Cog
        [3] Pixel
        [4] Rivet
       *[5] Dynamo
    }
computer-expert = expert
computer-casual = casual

## The lobby

lobby-stakes = Ante { $ante } · Buy-in { $buy_in }
lobby-hands =
    { $hands ->
        [one] { $hands } hand
       *[other] { $hands } hands
    }
lobby-no-limit = Until one is left
lobby-turn = { $seconds } s a turn
lobby-free-seat = free
lobby-best-from = It plays best with { $players } or more.
lobby-rejoin = **This table is now for chips.** If you joined while it was practice, tap **Join** again to buy in.
lobby-level = Computers: { $level }
lobby-level-prompt = How well the computers play
lobby-commitment = Shuffle seal: `{ $commitment }`
practice-table = **Practice table:** stacks are free. If a friend joins before the start, the game counts.
practice-note = Practice table: wallets are not touched
thread-name = { $game } · { $host }
opened-in-thread = Your table is in { $thread }.
button-join = Join
button-leave = Leave
button-start = Start
button-add-computer = Add computer
button-fill = Fill with computers
button-remove-computer = Remove computer

## The table

hand-number = hand { $number }
hand-number-of = hand { $number } of { $length }
hand-number-extra = hand { $number }, for the carried pot
hand-next = The next hand is dealt in a moment.
podium-next = That was the last hand.
seat-host = host
seat-dealer = dealer
seat-away = away
seat-leaving = leaving
seat-gone = left
seat-out = out of chips
time-left = Time runs out { $deadline }
reminder = { $mention }, it's your turn. Time runs out { $deadline }.
button-my-cards = My cards
button-rules = Rules
button-back = I'm back
button-end = End game
button-end-votes = End game ({ $votes }/{ $needed })
button-play-on = Play on
button-end-sure = End with this round
end-question = End the game after hand { $hand }, so that everyone has dealt?
end-needs = It takes { $needed } of you to agree.
end-proposed =
    { $count ->
        [one] { $names } wants
       *[other] { $names } want
    } to end the game after hand { $hand }: { $count } of { $needed } votes.
end-waiting = Your vote stands until this round ends.
end-withdrawn = You have withdrawn your vote to end the game.
end-alone = Ending a game early takes two or more members. On your own, you can leave.
podium-by-agreement = The players agreed to end early.
end-agreed = The game ends with this round, whose last hand is { $hand }.

## A player's panel

panel-sent-by-dm = Your cards are [in your DMs]({ $link }).
panel-dms-closed = I couldn't DM you, so here is your hand. Only you can see it. To get it by DM, allow direct messages from this server.

## Leaving and closing

podium-winners =
    { $count ->
        [0] Game over
        [one] { $names } wins!
       *[other] { $names } share the win!
    }
place = #{ $place }
podium-paid = Stacks have been paid back to wallets.
podium-practice = That was practice: wallets are as they were.
podium-secret = Shuffle secret: `{ $secret }`
closed-deserted = Everyone left, so the table closed.
closed-idle = Nobody started the game, so the table closed. Buy-ins are back in their wallets.
closed-abandoned = The table lost its channel and closed. Buy-ins are back in their wallets.
closed-voided = This table was voided. The unfinished hand does not count, and all chips on the table are back in their owners' wallets.
button-again = Play again
button-leaderboard = Leaderboard

## Refusals

refusal-no-table-here = There is no table in this channel. `/help` shows how to open one.
refusal-newer-table = That table needs a newer Tapete than this one. Its chips are safe; tell whoever runs the bot.
refusal-table-closed = That table has closed. `/help` shows how to open another.
refusal-channel-taken = This channel already has a table. `/table` brings it down here, or use the `thread` option for one of your own.
refusal-too-many-tables = This server already has { $most } open tables, which is the limit.
refusal-option-out-of-range = `{ $option }` must be from { $least } to { $most }.
refusal-option-unknown = That isn't one of the values of `{ $option }`.
refusal-buy-in-below-ante = The buy-in must cover at least one ante, { $ante }.
refusal-cannot-afford =
    { $at_tables ->
        [0] The buy-in is { $buy_in }, and { $player } has { $wallet }. `/daily` gives more chips, and `/practice` is always free.
       *[other] The buy-in is { $buy_in }, and { $player } has { $wallet }: another { $at_tables } are at the tables.
    }
refusal-already-seated = You're already at this table. `/hand` shows your cards.
refusal-not-seated = You're not sitting at that table.
refusal-table-full = Every seat is taken.
refusal-already-started = This game has already started.
refusal-not-started = This game hasn't started yet.
refusal-no-vote = Only those who are still in the game can vote to end it.
refusal-host-only = Only the host can do that.
refusal-host-starts = The host starts the game. If the lobby stays quiet for { $minutes } minutes, anyone seated can.
refusal-too-few-players = It takes at least { $least } players. Wait for a friend, or add a computer in **Settings**.
refusal-no-computer = There is no computer at this table.
refusal-turn-has-passed = That tap came too late, so it changed nothing.
refusal-already-leaving = You're already leaving, as soon as this hand ends.
refusal-hints-are-for-practice = Hints are only for practice, and this game counts.
