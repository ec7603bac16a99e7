# Follows "You chose to" and "The expert would".
julepe-move =
    { $action ->
        [swap] swap
        [no_swap] leave the turn-up
        [pass] pass
        [stay] play the hand
        [discard]
            { $count ->
                [0] keep all five
               *[other] change { $cards }
            }
       *[play] play { $cards }
    }
