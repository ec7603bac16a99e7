## Opening a table, and putting chips on it

lobby-deck =
    { $deck ->
        [spanish] Spanish deck
       *[french] French deck
    }
lobby-already-open = A table of that game is already waiting here, just above.
bought-in = The table is now for chips, and you have bought in.
button-buy-in = Play for chips
again-price = **Play again** buys you in for { $buy_in }, with an ante of { $ante }.
refusal-no-room-here = There is already a table here, and I can't open a thread for another. Try another channel, or `/table` to see this one.

## Asked before a button takes chips

price-stakes = Ante { $ante }
price-sit = Sit down with **{ chips }** from your wallet?
price-open = Open a table, and sit down with **{ chips }** from your wallet?
price-top-up = Bring your stack up to **{ chips }** from your wallet?
price-for-chips = Without computers this table is for chips. Buy in with **{ chips }** from your wallet?
button-pay-sit = Sit down ({ $chips })
button-pay-open = Open the table ({ $chips })
button-pay-top-up = Top up to { $chips }
button-pay-for-chips = Play for chips ({ $chips })
refusal-price-not-agreed = Nothing was taken. Check the stakes, and tap again.

## Leaving

leave-question = **Leave the table?**
leaving-lead = You are in the lead with { chips }. If you leave, you keep your chips but cannot win.
leaving = This hand will be finished for you. If the game goes on after it, you are cashed out.
leaving-forfeit = You have yet to deal in this round, so being cashed out leaves up to { $forfeit } of your chips in the pot.
button-stay = Stay
button-leave-now = Leave now
button-leave-sure = Leave anyway
staying = You keep your seat.
left-lobby = You have left the table, and any buy-in is back in your wallet.
left-game = You have left the table with { chips } ({ $net }).
left-away = You were away for two whole hands, so you were cashed out with { chips } ({ $net }).
left-forfeit = You had yet to deal in this round, so { $forfeit } of your chips stayed in the pot.
left-at-the-end = That was the last hand, so you keep your place, with { chips } ({ $net }).
seat-timed-out = ran out of time
seat-away-too-long = cashed out for being away

## Why a game ended as it did

ends-unattended = Nobody had anything to decide for { $hands } hands, so the game stops with this round.
podium-no-winner = A win takes first place, staying to the end, and more chips than the buy-in.

## Members who play with computers

lobby-fill-offer = With computers, stacks are free and the game still counts.
button-fill-and-start = Add computers and start
free-stacks = Free stacks
for-places-table = **Stacks are free, and the game counts:** the member who does best wins it.
for-places-note = Free stacks · The best member wins
podium-for-places = The game counts by the members' places. Wallets are as they were.
podium-no-winner-among-members = A win takes staying to the end with chips, ahead of another member.
podium-unplaced = Also at the table: { $stacks }
button-take-seat = Take a seat
panel-latecomer = You take over a computer's seat and chips at the next deal, and your cards will appear here. This game won't count for you.
panel-no-seat = You have no seat in this game. **Play again**, on the table when it ends, starts another.
panel-game-over-unplaced = Game over, with { chips } ({ $net }). You took over a seat, so you have no place.
history-with-computers = with computers
history-took-over = took over a seat · { $net }
