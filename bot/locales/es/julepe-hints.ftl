## A hint is one sentence of at most 60 characters: two lines on a phone.

julepe-advice =
    { $action ->
        [swap] Toma la pinta
        [no_swap] Deja la pinta
        [pass] Pasa
        [stay] Juega
        [keep] No descartes
        [discard] Tira { $cards }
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
        [stay] de media rinde { julepe-hint-chips }
        [keep] robar cuesta { julepe-hint-chips } de media
       *[discard] robar rinde { julepe-hint-chips }
    }.
julepe-hint-card = { $advice }: rinde { julepe-hint-chips } más que { $other }.
julepe-hint-close = { $advice }: no hay nada claramente mejor.
julepe-hint-forced = { $advice }: es la única carta permitida.
julepe-hint-lost = { $advice }: ninguna carta salva esta mano.
