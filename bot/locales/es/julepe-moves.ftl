# Sigue a «Elegiste» y a «El experto prefiere».
julepe-move =
    { $action ->
        [swap] tomar la pinta
        [no_swap] dejar la pinta
        [pass] pasar
        [stay] jugar la mano
        [discard]
            { $count ->
                [0] no descartar
               *[other] cambiar { $cards }
            }
       *[play] jugar { $cards }
    }
