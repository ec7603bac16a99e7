## The table in a few words, for a player who waits

julepe-so-far = -# Trump: **{ $suit }** · Pot **{ $pot }**
julepe-so-far-swapped = -# { $player } took the turn-up
julepe-so-far-playing = -# Playing: { $players }
julepe-so-far-taken =
    { $taken ->
        [1] Trick { $number } to { $player }
       *[other] Trick { $number } to { $player } (has { $taken })
    }
julepe-so-far-winning = Trick { $number }: { $player } is winning
julepe-so-far-one = -# { $card } { $player }
julepe-so-far-two = -# { $card } { $player } · { $then } { $by }
