## Los botones de una decisión

pick-prompt = Toca las que vas a cambiar.
button-change =
    { $count ->
        [0] { $verb }…
        [1]
            { $verb } { $cards ->
                [A] el as
                [J] la J
                [Q] la Q
                [K] la K
               *[other] el { $cards }
            }
        [all] { $verb } todas
       *[other] { $verb } { $cards }
    }
button-choose = Elegir…
button-clear = Desmarcar
button-go-back = Volver
button-undo = Deshacer
button-close = Cerrar
