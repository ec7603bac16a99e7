## The club card

card-title = ## Tapete, the card room
card-intro = **Practise** free against computers, or **open a table** and play friends for chips from your wallet.
card-note = Betting games for adults. The chips have no value. Mention me to see this card again.
button-practise = Practise
button-open-table = Open a table
button-set-up = Set up (moderators)
