## The club card

card-title = ## Tapete, the card room
card-intro = Alone, **practise** or play the **daily deals**. **Duel** a friend, each in your own time. Together, **open a table**.
card-note = Betting games for adults. The chips have no value. Mention me to see this card again.
button-practise = Practise
button-open-table = Open a table
button-set-up = Set up (moderators)
