## A hint is one sentence of at most 60 characters: two lines on a phone.

julepe-advice =
    { $action ->
        [swap] Toma la pinta
        [no_swap] Deja la pinta
        [pass] Pasa
        [stay] Juega con estas
        [draw] Juega y cambia { $cards }
        [keep] No descartes
        [discard] Cambia { $cards }
       *[play] Juega { $cards }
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
