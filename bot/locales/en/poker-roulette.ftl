poker-roulette-name = Poker Roulette
poker-roulette-command = poker-roulette
poker-roulette-description = Open a Poker Roulette table for 2 to 5 players
poker-roulette-pitch = Collect five cards that match the suit or rank of your first, then bet that they make the best poker hand.
poker-roulette-betting = betting
poker-roulette-betting-description = A round of betting before the showdown (on by default)
poker-roulette-betting-on = One betting round
poker-roulette-betting-off = No betting

## Hands

poker-roulette-category =
    { $category ->
        [FIVE_OF_A_KIND] Five of a kind
        [STRAIGHT_FLUSH] Straight flush
        [FOUR_OF_A_KIND] Four of a kind
        [FULL_HOUSE] Full house
        [FLUSH] Flush
        [STRAIGHT] Straight
        [THREE_OF_A_KIND] Three of a kind
        [TWO_PAIR] Two pair
        [PAIR] Pair
       *[HIGH_CARD] High card
    }
poker-roulette-hand =
    { $category ->
        [FIVE_OF_A_KIND] five { $first }
        [STRAIGHT_FLUSH] a straight flush, { $ranks }
        [FOUR_OF_A_KIND] four { $first }
        [FULL_HOUSE] a full house, { $first } over { $second }
        [FLUSH] a flush, { $ranks }
        [STRAIGHT] a straight, { $ranks }
        [THREE_OF_A_KIND] three { $first }
        [TWO_PAIR] two pair, { $first } and { $second }
        [PAIR] a pair of { $first }
       *[HIGH_CARD] a high card, { $ranks }
    }
poker-roulette-ranks =
    { $rank ->
        [A] aces
        [K] kings
        [Q] queens
        [J] jacks
        [T] 10s
       *[other] { $rank }s
    }

## The table

poker-roulette-pot = Pot **{ $chips }**
poker-roulette-current-bet = Bet **{ $chips }**
poker-roulette-dealing = Dealing up to five cards…
poker-roulette-showdown-next = All dealt. Now the showdown…
poker-roulette-waiting-bet = { $player } to check or bet
poker-roulette-waiting-call = { $player } to act: { $chips } to call
poker-roulette-status-cards = { $held } of { $of } cards
poker-roulette-brief =
    { $action ->
        [check] checked
        [fold] folded
        [call] called { $bet }
        [bet] bet { $bet }
        [raise] up to { $bet }
       *[all-in] all in { $bet }
    }
poker-roulette-status-all-in = all in
poker-roulette-status =
    { $action ->
        [check] checked
        [fold] folded
        [call] called { $bet }
        [bet] bet { $bet }
        [raise] raised to { $bet }
        [raise-all-in] all in, up to { $bet }
       *[all-in] all in for { $bet }
    }
poker-roulette-action =
    { $action ->
        [check] { $player } checks
        [fold] { $player } folds
        [call] { $player } calls { $bet }
        [bet] { $player } bets { $bet }
        [raise] { $player } raises to { $bet }
        [raise-all-in] { $player } raises to { $bet }, all in
       *[all-in] { $player } goes all in for { $bet }
    }
poker-roulette-recent = { $actions }.
poker-roulette-filled =
    Nothing left could match for { $player }, who took { $count ->
        [one] the next card
       *[other] the next { $count } cards
    }.
poker-roulette-shows = { $cards } · { $player }: { $hand }

## The result

poker-roulette-which-pot =
    { $which ->
        [main] the main pot of **{ $chips }**
        [side] a side pot of **{ $chips }**
       *[only] the pot of **{ $chips }**
    }
poker-roulette-wins = { $player } wins { $pot } with { $hand }.
poker-roulette-split = { $shares } tie with { $hand } and split { $pot }.
poker-roulette-share = { $player } ({ $chips })
poker-roulette-takes-unseen = { $player } takes { $pot } without showing: everyone else folded.
poker-roulette-takes-unopposed = { $player } takes { $pot }: the others who paid into it folded.
poker-roulette-returned = { $player } gets back { $chips } that nobody matched.
poker-roulette-account = **{ $player } { $net }** · { $sum }
poker-roulette-account-folded = **{ $player } { $net }** · folded: { $sum }
poker-roulette-part-pot = pot
poker-roulette-part-main-pot = main pot
poker-roulette-part-share = share of the pot
poker-roulette-part-side-pots =
    { $count ->
        [one] side pot
       *[other] side pots
    }
poker-roulette-part-ante = ante
poker-roulette-part-bet = bet
poker-roulette-part-returned = unmatched and returned
poker-roulette-net = { $player }: { $net }
poker-roulette-kicker = { $hand }, { $rank } kicker
poker-roulette-verdict =
    { $count ->
        [one] { $players } wins with { $hand }.
       *[other] { $players } tie with { $hand }.
    }
poker-roulette-verdict-unseen = { $player } wins: everyone else folded.
poker-roulette-verdict-side = A side pot goes to { $players }.

## The private panel

poker-roulette-stock-mark = stock
poker-roulette-your-hand = You have { $hand }
poker-roulette-you-had = You had { $hand }. { poker-roulette-sum }
poker-roulette-sum = The sum: { $sum }.
poker-roulette-reason-folded = You folded: { $sum }.
poker-roulette-collecting = Your stock card keeps { $suit }, { $rank }, jokers
poker-roulette-stock-dealt = Your first card is your stock card. You keep those of its suit or rank, and jokers.
poker-roulette-pairs = -# Dealt to you (**kept**, `thrown`): { $pairs }
poker-roulette-earlier-pairs = …
poker-roulette-then = { $head } · { $last }
poker-roulette-pair = { $first } { $second }
poker-roulette-kept = **{ $card }**
poker-roulette-thrown = `{ $card }`
poker-roulette-you-filled =
    { $count ->
        [one] Nothing left matched, so you took any card
       *[other] Nothing left matched, so you took any { $count } cards
    }
poker-roulette-you-are-all-in = You are all in, having put in { $chips }.
poker-roulette-you-folded = You folded.
poker-roulette-prompt-bet = Check for free, or bet.
poker-roulette-prompt-call = Call { $chips } to stay in, raise or fold.
poker-roulette-prompt-call-all = Calling takes your last { $chips }.
poker-roulette-prompt-no-caller = Call { $chips } or fold: nobody could pay more.
poker-roulette-prompt-not-reopened = Call { $chips } or fold: that was less than a full raise.
poker-roulette-lesson-bet = Best hand wins. Flushes are common here, so three of a kind is weak.
poker-roulette-lesson-call = Best hand wins. A bet here usually means a high flush or better.
poker-roulette-ahead = Check / fold
poker-roulette-button-fold = Fold
poker-roulette-button-check = Check
poker-roulette-button-call = Call { $chips }
poker-roulette-button-call-all = Call { $chips } (all in)
poker-roulette-button-bet = Bet { $chips }
poker-roulette-button-raise = Raise to { $chips }
poker-roulette-button-pot = Bet { $chips } (pot)
poker-roulette-button-raise-again = Raise to { $chips } (pay { $cost })
poker-roulette-button-all-in = All in: { $chips }
poker-roulette-title-bet = Bet
poker-roulette-title-raise = Raise your whole bet to
poker-roulette-button-other = Other bet…

## Narration and statistics

poker-roulette-told = { $action }.
poker-roulette-told-antes = The antes make a pot of { $chips }.
poker-roulette-told-stock = { $player } gets a stock card: { $cards }.
poker-roulette-told-active =
    { $player } is dealt { $cards } and keeps { $count ->
        [0] neither
        [1] { $kept }
       *[other] both
    }.
poker-roulette-told-fill = Nothing left can match, so { $player } fills with { $cards }.
poker-roulette-told-holds = { $player } holds { $cards }: { $hand }.
poker-roulette-told-takes = { $player } takes { $chips } from the pot.
poker-roulette-stats-won = Hands won: **{ $count }** of { $hands } ({ $percent }%)
poker-roulette-stats-showdowns = Showdowns: **{ $count }** of { $hands } ({ $percent }%)
poker-roulette-stats-best-pot = Biggest pot: **{ $chips }**
poker-roulette-stats-best-hand = Best hand shown: **{ $hand }**

## The rules

poker-roulette-rules-deal-title = Collect five cards
poker-roulette-rules-deal =
    Two to five players, 52 cards and two jokers. The best poker hand wins the pot.

    1. Everyone pays the ante.†
    2. You get one secret **stock card**, the first of your five. A joker is shuffled back† and replaced.
    3. You are dealt two cards at a time until you hold five. You keep a card if it has your stock card's† **suit or rank**, or is a **joker**. The rest are thrown away, and reshuffled when the deck runs out.

    The deal plays itself. Others see how many cards you keep, never which.† If both cards match and one place is left, you keep a joker, or else the better card.† If nothing left can match, you take the next cards as they come.†

    { rules-footnote }
poker-roulette-rules-hands-title = Which hand wins
poker-roulette-rules-hands =
    Best first:†
    1. **Five of a kind**
    2. **Straight flush**: five in a row, of one suit
    3. **Four of a kind**
    4. Full house: three of a kind and a pair
    5. **Flush**: five of one suit
    6. Straight: five in a row (A-2-3-4-5 is the lowest)
    7. **Three of a kind**
    8. Two pair
    9. **Pair**
    10. High card

    Hold'em instincts mislead here: about **four hands in ten are flushes**, and the hands not in bold almost never appear.

    { rules-footnote }
poker-roulette-rules-betting-title = One round of betting
poker-roulette-rules-betting =
    Unless the table has betting off, there is one no-limit round,† from the dealer's left.

    - Nothing to pay? **Check** to stay in for free, or **bet**.
    - Facing a bet? **Call** to match it, **raise** it, or **fold** and give up the hand.
    - A bet or raise adds at least the ante, and at least as much as the biggest so far. You may always go **all in** for less.
    - Once you have acted, you may raise again only if the bet has since risen by that much.
    - You can't bet or raise when nobody could pay more.

    { rules-footnote }
poker-roulette-rules-showdown-title = The showdown
poker-roulette-rules-showdown =
    Everyone still in shows their cards, and the best hand takes the pot. If all but one have folded, nothing is shown.

    - **Jokers are wild.**† In a flush, a joker is the highest card missing.
    - Between hands of one kind the higher cards win. Suits never count, and a joker is as good as the real card.†
    - You win from each player no more than you paid yourself. The rest makes a **side pot** for the others, and a bet that nobody matched comes back.†
    - Equal hands split the pot. Odd chips go to the winners nearest the dealer's left.†

    -# The Poker Roulette at pagat.com, by Ross Dubery, is a different game, with a shared middle card.
    { rules-footnote }
poker-roulette-rules-row-stock = Your stock card
poker-roulette-rules-row-kept = Kept: suit, rank or joker
poker-roulette-rules-row-thrown = Thrown away
poker-roulette-rules-row-joker = This joker is an ace…
poker-roulette-rules-row-natural = …so it ties with this flush
