## The buttons of a decision

pick-prompt = Tap the cards to change.
button-change =
    { $count ->
        [0] { $verb }…
        [1] { $verb } the { $cards }
        [all] { $verb } them all
       *[other] { $verb } { $cards }
    }
button-choose = Choose…
button-clear = Start again
button-go-back = Back
button-undo = Undo
button-close = Close
