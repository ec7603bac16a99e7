## House rules

julepe-must-beat = must_beat
julepe-must-beat-description = House rule: you must beat the best card of the trick if you can (off by default)
julepe-must-beat-on = Must beat if you can
julepe-must-beat-off = No need to beat

## The rules

julepe-rules-aim-title = Julepe in a minute
julepe-rules-aim =
    You get five cards, and one suit is **trump**: it beats the other three. Then you choose:
    - **Pass**, which is free.
    - **Play**: pay the ante and try to take at least **two of the five tricks**.

    Whoever takes most tricks wins the pot. Whoever plays and falls short pays a whole pot: that is a *julepe*.

    The deck has 40 cards, and the 3 is second only to the ace. High to low: **{ julepe-order }**.

    It is a game for six; two to five can play too.†

    { rules-footnote }
julepe-rules-deal-title = Before the tricks
julepe-rules-deal =
    1. **The turn-up.** After the deal one card is turned up. Its suit is trump.
    2. **The blind swap.** First,† the dealer may take the turn-up for one of their own cards, without looking at any. A dealer who swaps needs **three** tricks.
    3. **Pass or play**, in turn from the dealer's left. The dealer must play and, if left alone, takes the pot at once.†
    4. **The draw.** If you play, you pay the ante, throw away up to five cards and draw as many. Others see how many, never which.†

    When the stock runs out the discards are shuffled, but not those you have just thrown.†

    { rules-footnote }
julepe-rules-tricks-title = The five tricks
julepe-rules-tricks =
    The first player still in, left of the dealer, leads any card. Each of the others adds one:
    1. **Follow suit** if you can.
    2. If you can't, **play a trump**.
    3. With neither, play any card.

    The highest trump takes the trick; with no trumps, the highest card of the suit led. The winner leads next.

    With the house rule **must beat**, you must also beat the best card so far if one of those cards can.
julepe-rules-payments-title = Who pays
julepe-rules-payments =
    The pot is the antes, plus anything carried over.
    - **Too few tricks:** you pay one whole pot, or all you have.† So does a dealer who swapped and took only two.†
    - **Most tricks** among the rest: you take the pot and those payments. A tie splits them.
    - **Enough, but not the most:** you lose only your ante.
    - **Everyone falls short:** it is all carried to the next hand, and the game goes on until it is won.†

    Say three play for 5 each and take 3, 1 and 1 tricks. The pot is 15, two players pay 15 more each, and the winner takes 45.

    Most chips at the end wins the game.

    { rules-footnote }
julepe-picture-high = The five high cards, best first
julepe-picture-low = The five low cards, best first
julepe-picture-strong = { julepe-example-trump } are trump: play
julepe-picture-weak = { julepe-example-trump } are trump: pass
julepe-picture-followed = { julepe-example-trump } are trump: the 3 wins
julepe-picture-trumped = { julepe-example-trump } are trump: the 2 wins
