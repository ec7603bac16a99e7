## tapete simulate

simulate-heading = { $game } · ante { $ante } · buy-in { $buy_in } · seed { $seed }
simulate-seat = Seat { $seat } ({ $kind })
simulate-hand = Game { $game }, hand { $hand }. { $dealer } deals.
simulate-stacks = Stacks: { $stacks }
simulate-winners =
    { $count ->
        [0] Game { $game } ends level, so nobody wins it.
        [one] { $winners } wins game { $game } with a stack of { $chips }.
       *[other] { $winners } share game { $game } with stacks of { $chips }.
    }
simulate-progress = Hands played: { $played } of { $hands }
simulate-summary =
    Antes won per hand, over { $hands ->
        [one] 1 hand
       *[other] { $hands } hands
    } { $games ->
        [one] of 1 game (too few games for an interval):
       *[other] in { $games } games, with a 95% interval:
    }
refusal-simulate-game = There is no game { $game }. The games are { $games }.
refusal-simulate-switch = { $flag } is not a house rule of { $game }.
refusal-simulate-choice = { $flag } must be one of: { $values }
refusal-simulate-kind = --players: there is no computer { $kind }. The kinds are { $kinds }.
refusal-simulate-seats = --players: { $game } seats { $least } to { $most } players, not { $given }.
refusal-simulate-number = { $flag } must be a whole number from { $least } to { $most }, in digits alone.
refusal-simulate-two-outputs = Choose --json or --summary, not both. With one --seed they cover the same hands.

## tapete verify

verify-passed =
    Verified { $hands ->
        [one] 1 hand
       *[other] { $hands } hands
    } of { $games ->
        [one] 1 game
       *[other] { $games } games
    }: every card is the one that the secret gives.
verify-compare = The lobby should have shown this commitment: { $commitment }
verify-failed = { $file }, line { $line }: { $flaw }
verify-empty = { $file } holds no hand records, so nothing was verified.
verify-not-json = each line must be one whole JSON object
verify-field-twice = a field is given twice
refusal-record-damaged = the record is damaged: { $cause }.
refusal-record-unknown = this version of Tapete cannot check game { $game } in format { $format }.
refusal-record-without-secret = hand { $hand } of table { $table } has no secret, so it cannot be checked. The secret is revealed when the game ends.
refusal-record-commitment = hand { $hand } of table { $table } differs: the secret does not match the commitment.
refusal-record-shoe-changed = hand { $hand } of table { $table } differs: its commitment or nonces are not those of the table's earlier hands.
refusal-record-dealer = hand { $hand } of table { $table } differs: it was another seat's deal.
refusal-record-choice = hand { $hand } of table { $table } differs: it is not the deal that the published rule chooses.
refusal-record-cards = hand { $hand } of table { $table } differs: its cards are not the ones that the secret gives.
