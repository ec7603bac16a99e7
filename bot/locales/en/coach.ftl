## A review of a member's decisions. Each game words a move as `<game>-move`.

button-review = Review
review-title = ### Your review
review-scope = This covers your last { $hands } hands.
review-nothing = You made no decision that I can judge.
review-sound =
    { $decisions ->
        [one] Well played: the expert has nothing against your one decision.
       *[other] Well played: the expert finds no mistake in your { $decisions } decisions.
    }
review-unlucky = { review-sound } You lost { $chips } to bad luck.
review-cost =
    { $chips ->
        [one] Your mistakes cost about { $chips } chip in this game
       *[other] Your mistakes cost about { $chips } chips in this game
    }
review-mostly-luck = the rest was bad luck
review-habit = Your costliest habit lately: **{ $habit }**. It showed in { $hands } of your last { $of } hands, and cost about { $chips } chips.
review-made = You chose to **{ $move }**.
review-better =
    The expert would **{ $move }**: { $chips ->
        [one] about { $chips } chip
       *[other] about { $chips } chips
    } better, on average.
