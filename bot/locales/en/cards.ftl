language-name = English
number = { $n }
card-joker = Joker
card-name = { $rank } of { $suit }
card-the =
    { $rank ->
        [X] a joker
       *[other] the { $card }
    }
rank-name =
    { $rank ->
        [A] ace
        [K] king
        [Q]
            { $deck ->
                [spanish] knight
               *[french] queen
            }
        [J] jack
        [T] 10
       *[other] { $rank }
    }
suit-name =
    { $deck ->
        [spanish]
            { $suit ->
                [S] swords
                [H] cups
                [D] coins
               *[C] clubs
            }
       *[french]
            { $suit ->
                [S] spades
                [H] hearts
                [D] diamonds
               *[C] clubs
            }
    }

refusal-not-your-turn = It's not your turn. Waiting for { $player }.
refusal-nobody-to-act = There is nothing to decide just now.
refusal-not-offered = You can't do that now.
refusal-amount-out-of-range = Choose an amount from { $least } to { $most }.
