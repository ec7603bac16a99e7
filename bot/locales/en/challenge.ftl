## The daily deals.

challenge-command = challenge
challenge-description = Today's six hands of Julepe, the same for everyone here
challenge-title = Daily deals
challenge-explained = Everyone gets these six hands. Win the most chips.
challenge-so-far = so far { $score }
challenge-score = You scored **{ $score }**. In your seat, the expert scored { $par }.
challenge-streak =
    { $streak ->
        [one] { $streak } day
       *[other] { $streak } days
    } running
challenge-run = 🔥 { challenge-streak } · this week { $week }
challenge-next = New deals { $at }.
challenge-shared =
    🃏 **{ $member }** scored **{ $score }** in the daily deals of { $day }.
    -# The expert: { $par } · 🔥 { challenge-streak }
challenge-seal = This seal fixes the day's cards. Once the day is over, this button gives you your hands with its secret, for `tapete verify`.
challenge-records = Your last daily deals, for `tapete verify`.
button-challenge-share = Share
refusal-challenge-over = Those deals are over. `/challenge` has today's.
refusal-challenge-not-yet = Your next daily deals are <t:{ $at }:R>.
refusal-challenge-unfinished = Play all six hands first.
