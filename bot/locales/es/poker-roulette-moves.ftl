# Sigue a «Elegiste» y a «El experto prefiere».
poker-roulette-move =
    { $action ->
        [fold] abandonar la mano
        [check] pasar
        [call] igualar
       *[raise] poner { $number }
    }
