## House rules

julepe-must-beat = must_beat
julepe-must-beat-description = House rule: you must beat the best card of the trick if you can (off by default)
julepe-must-beat-on = Must beat if you can
julepe-must-beat-off = No need to beat
julepe-may-excuse = may_excuse
julepe-may-excuse-description = House rule: you need not play a trump that cannot win the trick (off by default)
julepe-may-excuse-on = May keep a losing trump
julepe-may-excuse-off = Must always trump
julepe-stake = stake
julepe-stake-description = House rule: who pays the ante (everyone who plays, by default)
julepe-stake-players = Everyone who plays antes
julepe-stake-dealer = Only the dealer antes
julepe-swap-risk = swap_risk
julepe-swap-risk-description = House rule: what the dealer risks by taking the turn-up (needing three tricks, by default)
julepe-swap-risk-three-tricks = A swap needs three tricks
julepe-swap-risk-double = A failed swap pays double
julepe-penalties = penalties
julepe-penalties-description = House rule: who gets the payments of those who fail (the winner, by default)
julepe-penalties-winner = Penalties go to the winner
julepe-penalties-next-pot = Penalties go to the next pot
julepe-rules = rules
julepe-rules-description = A whole set of house rules; any that you give beside it override it
julepe-rules-standard = Standard rules
julepe-rules-spanish = Spanish rules

## The rules

julepe-rules-aim-title = Julepe in a minute
julepe-rules-aim =
    You get five cards, and one suit is **trump**: it beats the other three. Then you choose:
    - **Pass**, which is free.
    - **Play**: { $stake ->
        [dealer] try
       *[players] pay the ante and try
    } to take at least **two of the five tricks**.

    Whoever takes most tricks wins the pot. Whoever plays and falls short pays a whole pot: that is a *julepe*.

    The deck has 40 cards, and the 3 is second only to the ace. High to low: **{ julepe-order }**.

    It is a game for six; two to five can play too.†

    { rules-footnote }
julepe-rules-deal-title = Before the tricks
julepe-rules-deal =
    1. **The turn-up.** { $stake ->
        [dealer] The dealer alone pays the ante. After
       *[players] After
    } the deal one card is turned up. Its suit is trump.
    2. **The blind swap.** First,† the dealer may take the turn-up for one of their own cards, without looking at any. A dealer who swaps { $swap_risk ->
        [double] and fails pays **two** pots.
       *[three_tricks] needs **three** tricks.
    }
    3. **Pass or play**, in turn from the dealer's left. The dealer must play and, if left alone, takes the pot at once.†
    4. **The draw.** If you play, you { $stake ->
        [dealer] throw
       *[players] pay the ante, throw
    } away up to five cards and draw as many. Others see how many, never which.†

    When the stock runs out the discards are shuffled, but not those you have just thrown.†

    { rules-footnote }
julepe-rules-tricks-title = The five tricks
julepe-rules-tricks =
    The first player still in, left of the dealer, leads any card. Each of the others adds one:
    1. **Follow suit** if you can.
    2. If you can't, **play a trump**{ $may_excuse ->
        [on] , unless none of yours beats the best card so far.
       *[off] .
    }
    3. Otherwise, play any card.

    { $must_beat ->
        [on] You **must beat** the best card so far if one of those cards can.
       *[off] You need not try to win.
    } The highest trump takes the trick; with no trumps, the highest card of the suit led. The winner leads next.
julepe-rules-payments-title = Who pays
julepe-rules-payments =
    The pot is { $stake ->
        [dealer] the dealer's ante
       *[players] the antes
    }, plus anything carried over.
    - **Too few tricks:** you pay one whole pot, or all you have.† { $swap_risk ->
        [double] A dealer who swapped pays two.
       *[three_tricks] So does a dealer who swapped and took only two.†
    }
    - **Most tricks** among the rest: { $penalties ->
        [next_pot] you take the pot, and a tie splits it. The payments start the next pot, but from the last hand on they go to the winner.†
       *[winner] you take the pot and those payments. A tie splits them.
    }
    - **Enough, but not the most:** { $stake ->
        [dealer] you pay no penalty.
       *[players] you lose only your ante.
    }
    - **Everyone falls short:** it is all carried to the next hand, and the game goes on until it is won.†

    Say the pot is 15, and three players take 3, 1 and 1 tricks. Two pay 15 each, and { $penalties ->
        [next_pot] the winner takes 15. The next pot starts at 30.
       *[winner] the winner takes 45.
    }

    Most chips at the end wins the game.

    { rules-footnote }
julepe-rules-house-title = House rules and sources
julepe-rules-house =
    Options of `/julepe`:
    - `must_beat`: beat the best card if you can.
    - `may_excuse`: keep a trump that cannot win.
    - `stake`: only the dealer pays the ante.
    - `swap_risk`: a swap needs two tricks, but failing pays double.
    - `penalties`: payments go to the next pot.†
    - `rules`: **{ julepe-rules-spanish }** are the first four, a set of our own.†

    -# Sources: gamerules.com (the game), Club Conservador de Cartes i Jocs (the first two), Fournier (the next two), Bourré (the fifth).
    { rules-footnote }
julepe-picture-high = The five high cards, best first
julepe-picture-low = The five low cards, best first
julepe-picture-strong = { julepe-example-trump } are trump: a strong hand
julepe-picture-weak = { julepe-example-trump } are trump: a weak hand
julepe-picture-followed = { julepe-example-trump } are trump: the 3 wins
julepe-picture-trumped = { julepe-example-trump } are trump: the 2 wins
