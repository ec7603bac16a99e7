## The buttons of a decision

pick-prompt = Tap the cards to change.
button-change =
    { $which ->
        [none] { $verb }…
        [all] { $verb } them all
        [but] { $verb } all but { $cards }
       *[some] { $verb } { $cards }
    }
button-choose = Choose…
button-clear = Start again
button-go-back = Back
button-undo = Undo
button-close = Close
