## A hint is one sentence: the advice, a fact of the view, and the figure that bears it out.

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
        [trumps] Play, keeping only your trumps
        [kept] Play, keeping only { $cards }
       *[thrown] Play, changing { $cards }
    }
julepe-advice-discard =
    { $named ->
        [none] Change all five
        [trumps] Keep only your trumps
        [kept] Keep only { $cards }
       *[thrown] Change { $cards }
    }

julepe-hint = **{ $advice }**: { $why }.
julepe-hint-narrow = **{ $advice }**, narrowly: { $why }.
julepe-hint-close = **{ $advice }**: { $fact }, though { $other } is about as good.
julepe-other =
    { $action ->
        [discard] another discard
       *[play] { $cards }
    }
julepe-hint-level = **{ $advice }**: it makes little difference here.
julepe-hint-forced = **{ $advice }**: it is the only card allowed.
julepe-hint-lost = **{ $advice }**: no card can save this hand.
julepe-explanation = The reason: { $why }.

julepe-why = { $fact }, and { $figure }
julepe-why-hand =
    with { $trumps ->
        [0] no trump
        [one] { $height ->
            [top] the highest trump
            [low] one low trump
           *[other] one trump
        }
       *[other] { $height ->
            [top] { $trumps } trumps, one the highest
            [low] { $trumps } low trumps
           *[other] { $trumps } trumps
        }
    }{ $players ->
        [0] { "" }
        [one] { "" }
       *[other] { " " }against { $players } players
    }
julepe-why-risky = { $hand }, you would fail about { $percent }% of the time and { $penalty }
julepe-why-strong = { $hand }, you make your tricks about { $percent }% of the time
julepe-why-short =
    you win about { $percent }% of the time, and failing costs { $chips ->
        [0] nothing more
       *[other] only { $chips }
    }
julepe-why-worth = you win about { $percent }% of the time, which pays for the times that you fail
julepe-why-safer = you make your tricks { $percent }% of the time, not { $other }%
julepe-why-wins = you win the pot { $percent }% of the time, not { $other }%
julepe-why-chips =
    you end about { $chips ->
        [one] { $chips } chip
       *[other] { $chips } chips
    } better off on average

julepe-because-swap-risk =
    { $risk ->
        [double] swapping doubles the penalty
       *[three_tricks] you need only two tricks
    }
julepe-because-gets = you get { $card }
julepe-because-keeps = you keep { $card }
julepe-because-draws =
    { $cards ->
        [one] a new card may be a trump
       *[other] { $cards } new cards may bring a trump
    }
julepe-because-saves = you save { $card }
julepe-because-trump = you save a trump for later
julepe-because-takes = it takes the trick
julepe-because-top = no higher card of its suit is out
julepe-because-ahead = it puts you ahead
julepe-because-high = it is harder to beat than { $card }

julepe-habit-stay = playing thin hands
julepe-habit-pass = passing hands that are worth playing
julepe-habit-swap = swapping for too low a turn-up
julepe-habit-no-swap = leaving a turn-up that is worth taking
julepe-habit-discard = changing the wrong cards
julepe-habit-lead-trump = leading trumps too soon
julepe-habit-lead = leading the wrong card
julepe-habit-high = spending high cards too soon
julepe-habit-low = playing too low to take the trick
