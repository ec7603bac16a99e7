## Los botones de una decisión

pick-prompt = Toca las que vas a cambiar.
button-change =
    { $which ->
        [none] { $verb }…
        [all] { $verb } todas
        [but] { $verb } todas menos { $cards }
       *[some] { $verb } { $cards }
    }
button-choose = Elegir…
button-clear = Desmarcar
button-go-back = Volver
button-undo = Deshacer
button-close = Cerrar
