# Follows "You chose to" and "The expert would".
poker-roulette-move =
    { $action ->
        [fold] fold
        [check] check
        [call] call
       *[raise] bet { $number }
    }
