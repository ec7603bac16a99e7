julepe-advice =
    { $action ->
        [swap] Swap any card for the turn-up.
        [no_swap] Leave the turn-up.
        [pass] Pass.
        [stay] Play.
       *[discard] Keep all five: they are all trumps or aces.
    }
julepe-advice-discard = Throw away { $cards }: only trumps and aces are worth keeping.
julepe-advice-play =
    { $motive ->
        [forced] Play the { $card }: it is the only card allowed.
        [beat] Play the { $card }, which beats the trick so far.
        [yield] Play the { $card } and let this trick go.
        [save] Lead the { $card } and save your trumps for later.
       *[lead] Lead the { $card }.
    }
julepe-odds-swap = { $advice } With it you take three tricks about { $made }% of the time and win the pot { $won }%. Without it you take two { $other_made }% of the time and win { $other_won }%.
julepe-odds-no-swap = { $advice } Without it you take two tricks about { $made }% of the time and win the pot { $won }%. With it you take three { $other_made }% of the time and win { $other_won }%.
julepe-odds-pass = { $advice } This hand takes two tricks about { $made }% of the time, and failing costs about { $cost } on top of the ante.
julepe-odds-stay = { $advice } This hand takes two tricks about { $made }% of the time and wins the pot { $won }%. Failing costs about { $cost } on top of the ante.
julepe-odds-open = { $advice } You then reach { $needed } tricks about { $made }% of the time and win the pot { $won }%.
julepe-odds-safe = { $advice } You are safe already, and win the pot about { $won }% of the time.
julepe-odds-lost = { $advice } No card can get you to { $needed } tricks now.
