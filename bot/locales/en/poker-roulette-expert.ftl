## Hints. `chance` is that of holding the best hand, `called` is the same if a rival stays in
## against a bet, `folds` is the chance that all fold to it, and `needed` is what breaks even.

poker-roulette-hint-move =
    { $action ->
        [fold] **Fold**
        [check] **Check**
        [call] **Call { $chips }**
        [bet] **Bet { $chips }**
       *[raise] **Raise to { $chips }**
    }
poker-roulette-hint-close =
    { $move } (about as good as { $action ->
        [fold] folding
        [check] checking
        [call] calling
        [bet] betting
       *[raise] raising
    })
poker-roulette-hint-value = { $move }: even if someone stays in, your hand is best about { $called }% of the time.
poker-roulette-hint-bluff = { $move }: as a bluff, it makes everyone fold about { $folds }% of the time.
poker-roulette-hint-pressure = { $move }: your hand is best about { $chance }% of the time, and { $folds }% of the time all fold.
poker-roulette-hint-weak = { $move }: your hand is best only about { $chance }% of the time, and checking is free.
poker-roulette-hint-thin = { $move }: your hand is best about { $chance }% of the time, but only { $called }% if a bet is called.
poker-roulette-hint-trap = { $move }: your hand is best about { $chance }% of the time, so let someone else bet.
poker-roulette-hint-priced-in = { $move }: your hand is best about { $chance }% of the time, and a call needs only { $needed }%.
poker-roulette-hint-side-pot = { $move }: even if an all-in player beats you, you can win a side pot.
poker-roulette-hint-bluff-catch = { $move }: the odds alone fall short, but always folding here would invite bluffs.
poker-roulette-hint-priced-out = { $move }: your hand is best about { $chance }% of the time, and a call needs { $needed }%.
poker-roulette-hint-not-last = { $move }: your hand is best about { $chance }% of the time, and others can still raise.
poker-roulette-hint-wary = { $move }: against this bet, the expert likes to have a stronger hand.
poker-roulette-hint-middling = { $move }: your hand is best about { $chance }% of the time, and a bet would gain little.
poker-roulette-hint-plain = { $move }: your hand is best about { $chance }% of the time.

## Why a move was a mistake

poker-roulette-why-priced-in = Your hand was best about { $chance }% of the time, and a call needed only { $needed }%.
poker-roulette-why-side-pot = Even if an all-in player beat you, you could have won a side pot.
poker-roulette-why-priced-out = Your hand was best only about { $chance }% of the time, and the call needed { $needed }%.
poker-roulette-why-not-last = Your hand was best about { $chance }% of the time, and others could still raise.
poker-roulette-why-value = Even if someone stayed in against { $better }, your hand was best about { $called }% of the time.
poker-roulette-why-pressure = Everyone would have folded to { $better } about { $folds }% of the time.
poker-roulette-why-bluff = That bluff needed to work { $needed }% of the time, and everyone folds only about { $folds }% of the time.
poker-roulette-why-thin = When someone stays in against { $made }, your hand is best only about { $called }% of the time.
poker-roulette-why-scares = Your hand wanted a call, but everyone folds to { $made } about { $folds }% of the time.
poker-roulette-why-wary = Against that bet, the expert wants a stronger hand to go on.
poker-roulette-why-close = The two moves were close.
poker-roulette-why-trap = With a hand that is best about { $chance }% of the time, it paid to let someone else bet.
poker-roulette-why-plain = With a hand that is best about { $chance }% of the time, the expert's move pays better.
poker-roulette-why-amount =
    { $action ->
        [bet] a bet of { $chips }
       *[raise] a raise to { $chips }
    }

## Each follows "Your costliest habit lately:"

poker-roulette-habit-calling-light = calling with hands that are too weak
poker-roulette-habit-folding = folding too much
poker-roulette-habit-missing-value = winning too little with strong hands
poker-roulette-habit-passive = missing chances to make others fold
poker-roulette-habit-bluffing = bluffing too much
poker-roulette-habit-overplaying = overplaying your hands
