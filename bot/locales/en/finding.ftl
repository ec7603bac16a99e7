## Finding a game

tables-command = tables
tables-description = The tables and card nights that you can join
tables-title = ## Where to play
tables-none = No table is waiting just now. `/help` shows how to open one.
tables-seats = { $taken } of { $seats } seats
tables-playing = Under way
tables-night = card night
tables-entrants = { $count } signed up
tables-fee = Entry { chips }
stakes-have-changed = The stakes have changed, so you were not seated. These are the new ones.
button-tables = Find a table

no-room =
    { $buy_in ->
        [0] I can call you for the next game, or seat you at a second table now.
       *[other] I can call you for the next game, or seat you at a second table now: ante { $ante }, buy-in { $buy_in }.
    }
next-game-asked = I'll mention you here when there is a seat.
button-play-next = Play next
button-next-game = Call me
button-second-table = Second table

## Mentions

notify-on = I'll mention you when a table in { $channel } wants players, once an hour at most.
notify-off = I won't mention you about this server's tables any more.
button-notify = Notify me
button-notify-stop = Stop these
call-wanted = A table of { $game } wants players in { $channel }.
call-invited = Another game of { $game }? The table is ready in { $channel }.
call-next-game = A seat is free for { $game } in { $channel }.
call-game-over = The next game of { $game } can begin in { $channel }.
call-enough = Enough players have come for { $game } in { $channel }.
call-stakes = The stakes of { $game } in { $channel } went up, so your buy-in is back in your wallet. Join again?

## The host of a lobby

lobby-waits-long = This table waits up to 6 hours. I'll mention those seated when others come.
settings-raising = If you raise the ante or the buy-in, the others are refunded and asked to join again.
settings-free =
    { $computers ->
        [0] Stacks are free.
        [one] With a computer seated, stacks are free.
       *[other] With { $computers } computers seated, stacks are free.
    } **Play for chips** removes all computers, and buys you in for { $buy_in }.
settings-changed = The settings are changed.
unseat-prompt = Remove a player…
unseated = They have been removed, with any buy-in back, and can't rejoin this lobby.
form-title = Table settings
form-ante = Ante
form-buy-in = Buy-in
form-rounds = Rounds
form-rounds-hint = Empty for the usual length; 0 plays until one is left
form-turn-seconds = Seconds a turn
form-rules = House rules
button-more = More
button-settings = Settings
button-change-settings = Change settings
button-wait-longer = Wait longer
refusal-removed-by-host = The host has removed you from this lobby.
refusal-nobody-to-remove = They are no longer in the lobby.

## A server's defaults

admin-set-threads = threads
admin-set-threads-description = Whether a new table goes in a thread of its own, unless its host says no
admin-set-ante = ante
admin-set-ante-description = The ante of new tables, unless their host picks another
admin-set-buy-in = buy_in
admin-set-buy-in-description = The buy-in of new tables, unless their host picks another
admin-set-rounds = rounds
admin-set-rounds-description = The rounds of new tables; 0 plays until one is left
admin-set-turn-seconds = turn_seconds
admin-set-turn-seconds-description = The seconds for each decision at new tables
admin-set-house-rule = house_rule
admin-set-house-rule-description = A house rule, or a whole set, for new tables. Use it once for each
admin-clear-game_defaults = The default game options
setting-threads = New tables go in threads: **{ $value }**
setting-default-ante = Default ante: **{ $value }**
setting-default-buy-in = Default buy-in: **{ $value }**
setting-default-rounds = Default rounds: **{ $value }**
setting-default-turn-seconds = Default seconds a turn: **{ $value }**
setting-house-rules = House rules: **{ $value }**
setting-usual = as usual
