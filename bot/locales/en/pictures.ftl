## Drawn in pictures, where room is short.

picture-seat = Seat { $number }
picture-you = You
picture-dealer = Dealer
picture-pot = Pot
picture-trump = Trump
picture-trump-taken = Trump · card taken
picture-left = left early
picture-chips =
    { $chips ->
        [one] { $chips } chip
       *[other] { $chips } chips
    }
picture-chart = Winnings over time
picture-chart-empty = No results yet

## Alt text. Full stops are added between sentences.

picture-table = The table, with { $pot } in the pot
picture-turn-up = Trump card: { $card }
picture-turn-up-taken = Trump card: { $card }, taken by the dealer
picture-on-turn = to act
picture-ahead = best card
picture-winner = winner
picture-face-down =
    { $count ->
        [one] { $count } card face down
       *[other] { $count } cards face down
    }
picture-hand = Your cards: { $cards }
picture-hand-empty = You hold no cards
picture-face-down-card = card { $number } face down
picture-dimmed = not playable
picture-podium = The podium
picture-place = place { $place }
picture-chart-summary = { $dates }: now { $total }, highest { $most }, lowest { $least }
picture-last-trick = Last trick
