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
julepe-brief-tricks = { $tricks }/{ $needed } tricks
julepe-takes-it = takes it
julepe-pot = Pot
julepe-played = { $card } ({ $player })
julepe-line-turn-up = -# Turn-up: { $card }
julepe-line-last = -# { julepe-line-taken }
julepe-line-swapped = { $player } took the turn-up, { $card }, and needs **{ $needed }** tricks.
julepe-line-doubled = { $player } took the turn-up, { $card }, and pays **double** without { $needed } tricks.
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

## The result

julepe-closing = The game is ending, so penalties go to the winner.
julepe-verdict-won =
    { $count ->
        [one] { $players } wins with { julepe-tricks }.
       *[other] { $players } tie.
    }
julepe-verdict-failed =
    { $count ->
        [one] Julepe! { $player } fell short and { $pays }.
       *[other] Julepe for { $count }, who { $pays }.
    }
julepe-pays =
    { $chips ->
        [0] has nothing left to pay
       *[other] pays { $chips }
    }
julepe-pays-double = pays double: { $chips }
julepe-pay-together =
    { $chips ->
        [0] have nothing left to pay
       *[other] pay { $chips } in all
    }
julepe-verdict-nobody = Julepe for all: everyone fell short.
julepe-verdict-carried = The next pot starts at { $chips }.
julepe-verdict-left = That leaves { chips } on the table.
julepe-verdict-alone =
    { $prize ->
        [nothing] Everyone passed, so no chips change hands.
        [ante] Everyone passed, so the dealer, { $player }, gets the ante back.
       *[pot] Everyone passed, so the dealer, { $player }, takes the pot of { $chips }.
    }

## A seat's result in its parts. These fit both "You win 40 chips." and "Ana +40".

julepe-account = **{ $player } { $net }** · { $reason }
julepe-reason =
    { $count ->
        [0] { $why }.
       *[other] { $why }: { $sum }.
    }
julepe-why-won = With { julepe-tricks }
julepe-why-tied = Tied on { julepe-tricks }
julepe-why-safe = Safe with { julepe-tricks }, but another took more
julepe-why-alone = Nobody else played
julepe-why-failed =
    { $risk ->
        [three_tricks] With the turn-up, { $needed } tricks were needed
        [double] With the turn-up, falling short costs double
       *[none] Short of { $needed } tricks
    }
julepe-why-broke = { $why }, but nothing was left for the penalty
julepe-part-pot = pot
julepe-part-penalties = penalties
julepe-part-half-pot = half the pot
julepe-part-half-penalties = half the penalties
julepe-part-penalty = penalty
julepe-part-last-chips = penalty (all that was left)
julepe-part-ante = ante

## A player's panel

julepe-mark = trump
julepe-caption-order =
    { $deck ->
        [spanish] High to low: 1, 3, 12, 11, 10, 7, 6, 5, 4, 2
       *[french] High to low: A, 3, K, Q, J, 7, 6, 5, 4, 2
    }
julepe-caption-swapped =
    { $risk ->
        [double] The dealer took the turn-up, so risks double
       *[three_tricks] The dealer took the turn-up, so needs 3 tricks
    }
julepe-penalty =
    { $pots ->
        [2] pay double ({ $chips })
       *[1] pay { $chips }
    }
julepe-between = { $least } to { $most }
julepe-penalty-short =
    { $chips ->
        [0] be out of chips
        [one] pay your last chip
       *[other] lose all { $chips }
    }
julepe-choose-ahead = { $terms } You can choose now.
julepe-with-notice = { $notice } { $question }
julepe-stake-dealing = As dealer you must play: take { $wanted } tricks or { $penalty }. You can discard now.
julepe-stake-all = Take { $wanted } tricks or { $penalty }.
julepe-stake-swapped = You took the turn-up: take { $wanted } tricks or { $penalty }.
julepe-stake-all-in = You are all in: only a win, with { $needed } tricks or more, keeps you in.
julepe-stake-more =
    { $wanted ->
        [one] Take { $wanted } more trick or { $penalty }.
       *[other] Take { $wanted } more tricks or { $penalty }.
    }
julepe-stake-safe = You are safe. Most tricks wins.
julepe-stake-lost = Too few tricks: you will { $penalty }.
julepe-stake-passed = You passed, which is free.
julepe-prompt-swap =
    Swap a card, unseen, for { $card }? { $risk ->
        [three_tricks] You'd need 3 tricks, not 2.
       *[double] Falling short would cost double.
    }
julepe-prompt-declare =
    { $ante ->
        [0] Pass, or play: take { $wanted } tricks or { $penalty }.
        [one] Pass for free, or play for { $ante } chip: take { $wanted } tricks or { $penalty }.
       *[other] Pass for free, or play for { $ante } chips: take { $wanted } tricks or { $penalty }.
    }
julepe-prompt-discard = Change any cards, or keep all five.
julepe-prompt-declare-all-in = Pass for free, or play all in for { $chips }: then only a win keeps you in.
julepe-prompt-lead = You lead: play any card.
julepe-prompt-follow = Follow suit: { $suit }.
julepe-prompt-trump = No { $suit }: you must trump.
julepe-prompt-overtrump = You must play a higher trump.
julepe-prompt-none =
    { $led ->
        [trump] No trumps: play any card.
       *[plain] Can't follow or trump: play any.
    }
julepe-prompt-excused = Your trumps lose: play any card.
julepe-prompt-beat = Follow suit with a higher card.
julepe-button-swap = Swap one
julepe-button-no-swap = Keep my cards
julepe-button-stay = Play as is
julepe-button-pass = Pass
julepe-button-keep = Keep all five
julepe-picker = Change
julepe-picker-stay = Play, change
julepe-pass-ahead = Pass
julepe-lesson-swap = You deal. The turned-up card sets the trump suit, and you may take it.
julepe-lesson-declare =
    Trumps beat other suits. { $rule ->
        [next_pot] A win pays only the pot here, so you need high ones.
        [dealer] Playing is free here, but falling short is not.
       *[players] The more and the higher, the safer it is to play.
    }
julepe-lesson-discard = Trumps and aces take most tricks. The rest are usually changed.
julepe-lesson-play = The highest trump takes the trick, or else the highest of the suit led.

## A hand told with every card. No Markdown: the terminal prints these too.

julepe-tell-deal = { $player } is dealt { $cards }.
julepe-tell-turn-up = The turn-up is { $card }: { $suit } are trump.
julepe-tell-swap = { $player } swaps { $card }, unseen, for the turn-up.
julepe-tell-no-swap = { $player } leaves the turn-up.
julepe-tell-pass = { $player } passes.
julepe-tell-keep = { $player } plays and keeps all five.
julepe-tell-draw = { $player } plays, throws { $discards } and draws { $draws }.
julepe-result-won = { $player } collects { $chips } with { julepe-tricks }.
julepe-result-split = { $player } ties with { julepe-tricks } and takes half: { $chips }.
julepe-result-safe =
    { $player } is safe with { julepe-tricks } and { $ante ->
        [0] loses nothing.
       *[other] loses only the ante, { $ante }.
    }
julepe-result-failed =
    Julepe! { $player } took { julepe-tricks }, needed { $needed }, and pays { $pots ->
        [2] the pot twice
       *[1] the pot
    }: { $ante ->
        [0] { $chips }.
       *[other] { $chips } on top of the ante.
    }
julepe-result-next-pot = The penalties start the next pot: { $chips }.
julepe-result-broke =
    { $chips ->
        [0] Julepe! { $player } took { julepe-tricks }, needed { $needed }, and has nothing left to pay.
       *[other] Julepe! { $player } took { julepe-tricks }, needed { $needed }, { $pots ->
            [2] owes the pot twice, and
           *[1] and
        } pays all they have left: { $chips }.
    }
julepe-result-carried = Nobody took enough tricks, so the next pot starts at { $chips }.
julepe-result-alone =
    { $chips ->
        [0] Everyone passed but the dealer, { $player }. No chips change hands.
       *[other] Everyone passed, so the dealer, { $player }, takes the pot: { $chips }.
    }

## Statistics

julepe-stats-played = Hands played rather than passed: { $count } of { $total } ({ $percent }%)
julepe-stats-made = Made the tricks: { $count } of { $total } ({ $percent }%)
julepe-stats-failed = Paid the pot: { $count } of { $total } ({ $percent }%)
julepe-stats-best-pot = Biggest pot: { $chips }
