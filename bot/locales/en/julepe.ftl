## The command and the lobby

julepe-name = Julepe
julepe-command = julepe
julepe-description = Open a table of Julepe, the Spanish trick-taking game, for 2 to 6 players
julepe-pitch = Five cards each and a trump suit: pass for free, or play and take two tricks or pay the pot.
julepe-must-beat = must_beat
julepe-must-beat-description = House rule: you must beat the best card of the trick if you can (off by default)
julepe-must-beat-on = Must beat if you can
julepe-must-beat-off = No need to beat

## Phrases used below

julepe-tricks =
    { $tricks ->
        [0] no tricks
        [one] { $tricks } trick
       *[other] { $tricks } tricks
    }
julepe-order =
    { $deck ->
        [spanish] ace (1), 3, king (12), knight (11), jack (10), 7, 6, 5, 4, 2
       *[french] A, 3, K, Q, J, 7, 6, 5, 4, 2
    }
julepe-example-trump =
    { $deck ->
        [spanish] Coins
       *[french] Diamonds
    }

## The table

julepe-fact-trump = Trump: **{ $suit }**
julepe-fact-pot =
    { $carried ->
        [0] Pot **{ $pot }**
       *[other] Pot **{ $pot }** ({ $carried } carried over)
    }
julepe-status-passed = passed
julepe-status-in = playing
julepe-status-drew =
    { $count ->
        [0] kept all 5
       *[other] drew { $count }
    }
julepe-status-tricks = { $tricks } of { $needed } tricks
julepe-status-made = { julepe-tricks }
julepe-played = { $card } ({ $player })
julepe-line-turn-up = -# Turn-up: { $card }
julepe-line-last = -# { julepe-line-taken }
julepe-line-swapped = { $player } took the turn-up, { $card }, and needs **3** tricks.
julepe-line-taken = { $player } took trick { $number }: { $plays }
julepe-line-trick = **Trick { $number } of 5:** { $plays }
julepe-waiting =
    { $task ->
        [swap] { $player } to take or leave the turn-up
        [declare] { $player } to play or pass
        [discard] { $player } to discard
        [lead] { $player } to lead
       *[play] { $player } to play a card
    }

## The result. No Markdown: the terminal prints these too.

julepe-result-won = { $player } collects { $chips } with { julepe-tricks }.
julepe-result-split = { $player } ties with { julepe-tricks } and takes half: { $chips }.
julepe-result-safe = { $player } is safe with { julepe-tricks } and loses only the ante, { $chips }.
julepe-result-failed = Julepe! { $player } took { julepe-tricks }, needed { $needed }, and pays the pot: { $chips } on top of the ante.
julepe-result-broke =
    { $chips ->
        [0] Julepe! { $player } took { julepe-tricks }, needed { $needed }, and has nothing left to pay.
       *[other] Julepe! { $player } took { julepe-tricks }, needed { $needed }, and pays all they have left: { $chips }.
    }
julepe-result-carried = Nobody took enough tricks, so the next pot starts at { $chips }.
julepe-result-alone =
    { $chips ->
        [0] Everyone passed but the dealer, { $player }. No chips change hands.
       *[other] Everyone passed, so the dealer, { $player }, takes the pot: { $chips }.
    }

## A player's panel

julepe-mark = trump
julepe-penalty =
    { $pot ->
        [growing] pay the pot (at least **{ $chips }**)
       *[fixed] pay the pot, now **{ $chips }**
    }
julepe-penalty-short =
    { $chips ->
        [0] be out of chips
       *[other] pay all you have left, **{ $chips }**
    }
julepe-stake-undecided = Passing is free. Playing costs { $ante }: then take **{ $wanted }** tricks or { $penalty }.
julepe-stake-dealer = You deal, so you must play, for { $ante }. Take **{ $wanted }** tricks or { $penalty }.
julepe-stake-all = Take **{ $wanted }** tricks or { $penalty }.
julepe-stake-more =
    { $wanted ->
        [one] Take **{ $wanted }** more trick or { $penalty }.
       *[other] Take **{ $wanted }** more tricks or { $penalty }.
    }
julepe-stake-safe = You are **safe** with { julepe-tricks }. Most tricks wins the pot.
julepe-stake-lost = You can no longer take { $needed } tricks, so you will { $penalty }.
julepe-stake-passed = You passed, so this hand costs you nothing.
julepe-prompt-swap = Swap one of your cards, unseen, for the { $card }? You would need 3 tricks instead of 2.
julepe-prompt-declare = Play this hand, or pass?
julepe-prompt-discard = Pick the cards to throw away, and you draw as many. Or keep all five.
julepe-prompt-lead = You lead: play any card.
julepe-prompt-follow = You must follow suit: { $suit }.
julepe-prompt-trump = You have no { $suit }, so you must play a trump.
julepe-prompt-none =
    { $led ->
        [trump] You have no trumps: play any card.
       *[plain] You have no { $suit } and no trumps: play any card.
    }
julepe-prompt-beat = { $duty } You can beat the { $card }, so you must.
julepe-button-swap = Swap { $position }
julepe-button-no-swap = Keep my cards
julepe-button-stay = Play for { $ante }
julepe-button-pass = Pass
julepe-button-keep = Keep all five
julepe-picker = Cards to throw away…
julepe-pass-ahead = Pass when my turn comes
julepe-lesson-swap = The turn-up sets the trump suit. The dealer may take it before seeing their cards. If in doubt, keep yours.
julepe-lesson-declare = A trick is one card from each player; the best takes it, and trumps beat other suits. Two good trumps are worth playing, and you can change cards first.
julepe-lesson-discard = Trumps and aces take most tricks: keep those and change the rest.
julepe-lesson-play = The highest trump takes the trick, or else the highest card of the suit led. High to low: { julepe-order }.

## Hints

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

## A hand told in the terminal

julepe-tell-deal = { $player } is dealt { $cards }.
julepe-tell-turn-up = The turn-up is the { $card }: { $suit } are trump.
julepe-tell-swap = { $player } swaps the { $card }, unseen, for the turn-up.
julepe-tell-no-swap = { $player } leaves the turn-up.
julepe-tell-pass = { $player } passes.
julepe-tell-keep = { $player } plays and keeps all five.
julepe-tell-draw = { $player } plays, throws { $discards } and draws { $draws }.

## Statistics

julepe-stats-played = Hands played rather than passed: { $count } of { $total } ({ $percent }%)
julepe-stats-made = Made the tricks: { $count } of { $total } ({ $percent }%)
julepe-stats-failed = Paid the pot: { $count } of { $total } ({ $percent }%)
julepe-stats-best-pot = Biggest pot: { $chips }
