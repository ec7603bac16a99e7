## A hint is one sentence of at most 60 characters, with its cards written as signs.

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
        [kept] Juega y guarda solo { $cards }
       *[thrown] Juega y cambia { $cards }
    }
julepe-advice-discard =
    { $named ->
        [none] Cambia las cinco
        [kept] Guarda solo { $cards }
       *[thrown] Cambia { $cards }
    }
julepe-hint-chips =
    { $chips ->
        [one] cerca de { $chips } ficha
       *[other] unas { $chips } fichas
    }
julepe-hint-gain =
    { $advice }: { $action ->
        [swap] de media rinde { julepe-hint-chips } más
        [no_swap] tomarla cuesta { julepe-hint-chips } de media
        [pass] jugar cuesta { julepe-hint-chips } de media
        [stay] rinde { julepe-hint-chips }
        [keep] robar cuesta { julepe-hint-chips } de media
       *[discard] robar rinde { julepe-hint-chips }
    }.
julepe-hint-card = { $advice }: rinde { julepe-hint-chips } más que { $other }.
julepe-hint-close = { $advice }: no se ve nada mejor.
julepe-hint-forced = { $advice }: es la única carta permitida.
julepe-hint-lost = { $advice }: ninguna carta salva esta mano.
