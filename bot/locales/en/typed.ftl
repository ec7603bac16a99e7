## What members type. Each list has every word for one thing, in lower case.

amount-half = half, a half
amount-pot = pot, the pot
amount-thousand = k, thousand
amount-million = m, million
amount-chips = chips, chip
refusal-amount-unreadable = I can't read that as an amount. Type a number from { $least } to { $most }, or "all".
refusal-amount-share-of-what = Of your stack, or of the pot? Type the number of chips, from { $least } to { $most }.
blank-name = No name
