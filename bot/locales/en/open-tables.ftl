## Open tables, where members come and go between hands

option-open = open
option-open-description = An open table: no fixed length, and anyone may sit down or leave between hands
open-table = open table
open-pitch = Sit down or leave between hands. The buy-in comes from your wallet.
open-note = Open table · Ante { $ante } · Buy-in { $buy_in }
open-in = In: { $names }
open-coming = Next hand: { $names }
open-queue = Queue: { $names }
open-resting = Sitting out: { $names }
open-waiting = Waiting for players, for up to 15 minutes.
open-first-hand = The first hand is dealt in a moment.
open-unattended = Nobody had anything to decide for { $hands } hands, so everyone is sitting out.
open-closed = The table has closed, and all its chips are back in their owners' wallets.
open-reopen-price = **Open again** buys you in for { $buy_in }, with an ante of { $ante }.
button-deal-in = Deal me in
button-top-up = Top up
button-sit-out = Sit out
button-buy-in-again = Buy in ({ $buy_in })
button-reopen = Open again
history-open-table = open table · { $net }

## Said to one guest

open-your-stack = You have { chips } here.
open-you-are-next = You're in the next hand.
open-you-queue = The table is full. You're number **{ $place }** in the queue.
open-you-rest = You're sitting out with { chips }. After { $minutes } minutes they go back to your wallet.
open-resting-soon = You'll sit out once you have played this hand.
open-broke = You're out of chips. Buy in again for { $buy_in }?
open-leaving = This hand will be finished for you, and then you are cashed out.
open-away = **You're away**, and will sit out after this hand.
open-left = You have left the table ({ $net }). Your chips are back in your wallet.
open-return = Until { $until }, coming back means bringing the { chips } that you left with.
open-over = The table has closed ({ $net }). Your chips are back in your wallet.

refusal-already-dealt-in = You're already in. `/hand` shows where you stand.
refusal-top-up-between-hands = You can top up once this hand is over.
refusal-nothing-to-top-up = You already have the buy-in of { $buy_in }, or more.
refusal-too-many-guests = This table has had { $most } different players, which is the limit. Open another.
refusal-open-has-no-rounds = An open table has no fixed length, so leave `rounds` out.
refusal-open-has-no-end = An open table goes on until its players leave.
refusal-record-seating = hand { $hand } of table { $table } differs: its players should have been seated in another order.
