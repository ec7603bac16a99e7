## A hint is one sentence of at most 60 characters, with its cards written as signs.

julepe-advice =
    { $action ->
        [swap] Swap
        [no_swap] Don't swap
        [pass] Pass
        [stay] Play as is
        [keep] Keep all five
       *[play] Play { $cards }
    }
julepe-advice-draw =
    { $named ->
        [none] Play, changing all five
        [kept] Play, keeping only { $cards }
       *[thrown] Play, changing { $cards }
    }
julepe-advice-discard =
    { $named ->
        [none] Change all five
        [kept] Keep only { $cards }
       *[thrown] Change { $cards }
    }
julepe-hint-chips =
    { $chips ->
        [one] about { $chips } chip
       *[other] about { $chips } chips
    }
julepe-hint-gain =
    { $advice }: { $action ->
        [swap] on average it gains { julepe-hint-chips }
        [no_swap] on average it would cost { julepe-hint-chips }
        [pass] on average, playing costs { julepe-hint-chips }
        [stay] worth { julepe-hint-chips }
        [keep] a draw would cost { julepe-hint-chips }
       *[discard] the draw gains { julepe-hint-chips }
    }.
julepe-hint-card = { $advice }: { julepe-hint-chips } better than { $other }.
julepe-hint-close = { $advice }: nothing clearly beats it.
julepe-hint-forced = { $advice }: it is the only card allowed.
julepe-hint-lost = { $advice }: no card can save this hand.
