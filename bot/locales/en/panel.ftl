## A player's panel. A line holds about 33 characters on a phone, and a row three short buttons.

panel-lobby = You're seated. Your cards will appear here when the game starts.
panel-unseated = You're no longer seated, and any buy-in is back in your wallet. **Join**, on the table, seats you again.
panel-cards =
    -# Your cards
    { $cards }
panel-marked = { $mark }: { $cards }
panel-house-rules = House rules
panel-won = **You win { chips }.**
panel-lost = **You lose { chips }.**
panel-even = **You break even.**
panel-face-down =
    { $count ->
        [one] Your card is face down until you decide.
       *[other] Your { $count } cards are face down until you decide.
    }
panel-your-turn = -# 👉 **Your turn** ends { $deadline }
panel-away = **You're away:** cashed out within two hands.
panel-timed-out = Your time ran out.
panel-leaving = You leave after this hand.
panel-out = You're out of chips. You can watch to the end, or `/leave`.
panel-game-over = Game over. You placed **{ $place }** of { $players }, with { chips } ({ $net }).
panel-all-in = **All in?** That stakes all you have left: { chips }.
panel-hint = 💡 { $reason }
panel-auto-play = Forced cards now play themselves. `/preferences` undoes it.
lesson-auto-play = Only one card is allowed. **Auto-play** plays such cards for you.
hand-waits-for = Waiting a moment for { $players }.
hand-when-ready = The next hand is dealt once the result has been read.
seal-explained = The shuffles are fixed by a secret before anyone joins. Anyone can see its seal, and at the end those who played get the secret, so every deal can be checked.
button-refresh = Refresh
button-hint = Hint
button-auto-play = Auto-play
button-last-hand = Last hand
button-deal-on = Next hand
button-standings = Final standings
button-seal = Fair deal
button-all-in-sure = Yes, all in
button-cancel = Cancel

refusal-no-hand-yet = No hand has been finished yet.
