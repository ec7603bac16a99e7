## The command and the lobby

julepe-name = Julepe
julepe-command = julepe
julepe-description = Open a table of Julepe, the Spanish trick-taking game, for 2 to 6 players
julepe-pitch = Five cards each and a trump suit: pass for free, or play and take two tricks or pay the pot.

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
julepe-stake-dealing = You deal, so you must play, for { $ante }. Take **{ $wanted }** tricks or { $penalty }.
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
