## The table in a few words, for a player who waits

julepe-so-far = -# Trump: **{ $suit }** · Pot **{ $pot }**
julepe-so-far-swapped = -# { $player } took the turn-up
julepe-so-far-playing = -# Players in: **{ $count }**
julepe-so-far-taken = { $cards } · { $player } took it
julepe-so-far-winning = { $cards } · { $player } is winning
