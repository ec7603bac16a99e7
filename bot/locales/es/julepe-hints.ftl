## A hint is one sentence: the advice, a fact of the view, and the figure that bears it out.

julepe-advice =
    { $action ->
        [swap] Toma la pinta
        [no_swap] Deja la pinta
        [pass] Pasa
        [stay] Juega así
        [keep] No descartes
       *[play] Juega { $cards }
    }
julepe-advice-draw =
    { $named ->
        [none] Juega y cambia las cinco
        [trumps] Juega y guarda solo los triunfos
        [kept] Juega y guarda solo { $cards }
       *[thrown] Juega y cambia { $cards }
    }
julepe-advice-discard =
    { $named ->
        [none] Cambia las cinco
        [trumps] Guarda solo los triunfos
        [kept] Guarda solo { $cards }
       *[thrown] Cambia { $cards }
    }

julepe-hint = **{ $advice }**: { $why }.
julepe-hint-narrow = **{ $advice }**, por poco: { $why }.
julepe-hint-close = **{ $advice }**: { $fact }, aunque { $other } vale casi igual.
julepe-other =
    { $action ->
        [discard] otro descarte
       *[play] { $cards }
    }
julepe-hint-level = **{ $advice }**: aquí casi da igual.
julepe-hint-forced = **{ $advice }**: es la única carta permitida.
julepe-hint-lost = **{ $advice }**: ninguna carta salva esta mano.
julepe-explanation = El motivo: { $why }.

julepe-why = { $fact } y { $figure }
julepe-why-hand =
    { $trumps ->
        [0] sin triunfos
        [one] { $height ->
            [top] con el triunfo más alto
            [low] con un triunfo bajo
           *[other] con un triunfo
        }
       *[other] { $height ->
            [top] con { $trumps } triunfos, uno el más alto
            [low] con { $trumps } triunfos bajos
           *[other] con { $trumps } triunfos
        }
    }{ $players ->
        [0] { "" }
        [one] { "" }
       *[other] { " " }contra { $players } rivales
    }
julepe-why-risky = { $hand }, un { $percent } % de las veces no llegas y { $penalty }
julepe-why-strong = { $hand }, haces tus bazas un { $percent } % de las veces
julepe-why-short =
    ganas un { $percent } % de las veces, y si no llegas { $chips ->
        [0] no pagas más
       *[other] solo pagas { $chips }
    }
julepe-why-worth = ganas un { $percent } % de las veces, y eso compensa las que no llegas
julepe-why-safer = haces tus bazas un { $percent } % de las veces, no un { $other } %
julepe-why-wins = ganas el plato un { $percent } % de las veces, no un { $other } %
julepe-why-chips =
    de media sacas { $chips ->
        [one] { $chips } ficha
       *[other] { $chips } fichas
    } más

julepe-because-swap-risk =
    { $risk ->
        [double] tomarla dobla el castigo
       *[three_tricks] te bastan dos bazas
    }
julepe-because-gets = te llevas { $card }
julepe-because-keeps = conservas { $card }
julepe-because-draws =
    { $cards ->
        [one] la carta nueva puede ser triunfo
       *[other] en { $cards } cartas nuevas puede venir un triunfo
    }
julepe-because-saves = reservas { $card }
julepe-because-trump = reservas un triunfo
julepe-because-takes = te llevas la baza
julepe-because-top = no queda otra más alta de su palo
julepe-because-ahead = te pones por delante
julepe-because-high = aguanta más que { $card }

julepe-habit-stay = jugar manos flojas
julepe-habit-pass = pasar con manos que conviene jugar
julepe-habit-swap = tomar pintas demasiado bajas
julepe-habit-no-swap = dejar pintas que conviene tomar
julepe-habit-discard = cambiar las cartas que no debes
julepe-habit-lead-trump = salir de triunfo antes de tiempo
julepe-habit-lead = salir con la carta equivocada
julepe-habit-high = gastar las cartas altas antes de tiempo
julepe-habit-low = jugar demasiado bajo para llevarte la baza
