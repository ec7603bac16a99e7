## The daily deals.

challenge-command = challenge
challenge-description = Today's six hands of Julepe, the same for everyone here
challenge-title = Daily deals
challenge-so-far = so far { $score }
challenge-score = You scored **{ $score }**. In your seat, the expert scored { $par }.
challenge-streak =
    { $streak ->
        [one] { $streak } day
       *[other] { $streak } days
    } running
challenge-run = 🔥 { challenge-streak } · this week { $week }
challenge-next = New deals { $at }.
challenge-shared = 🃏 **{ $member }** scored **{ $score }** in the daily deals of { $day }.
challenge-shared-par = The expert: { $par }
button-challenge-share = Share
refusal-challenge-over = Those deals are over. `/challenge` has today's.
refusal-challenge-not-yet = Your next daily deals are <t:{ $at }:R>.
refusal-challenge-unfinished = Play all six hands first.
