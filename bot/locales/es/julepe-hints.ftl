julepe-advice =
    { $action ->
        [swap] Cambia cualquier carta por la pinta.
        [no_swap] Deja la pinta.
        [pass] Pasa.
        [stay] Juega.
       *[discard] Quédate con las cinco: todas son triunfos o ases.
    }
julepe-advice-discard = Descarta { $cards }: solo vale la pena guardar triunfos y ases.
julepe-advice-play =
    { $motive ->
        [forced] Juega { $card }: es la única carta permitida.
        [beat] Juega { $card }, que supera lo que hay en la baza.
        [yield] Juega { $card } y deja ir esta baza.
        [save] Sal con { $card } y guarda tus triunfos para después.
       *[lead] Sal con { $card }.
    }
julepe-odds-swap = { $advice } Con ella haces tres bazas cerca del { $made } % de las veces y ganas el plato el { $won } %. Sin ella haces dos el { $other_made } % y ganas el { $other_won } %.
julepe-odds-no-swap = { $advice } Sin ella haces dos bazas cerca del { $made } % de las veces y ganas el plato el { $won } %. Con ella haces tres el { $other_made } % y ganas el { $other_won } %.
julepe-odds-pass = { $advice } Esta mano hace dos bazas cerca del { $made } % de las veces, y no llegar cuesta alrededor de { $cost }, además de la apuesta inicial.
julepe-odds-stay = { $advice } Esta mano hace dos bazas cerca del { $made } % de las veces y gana el plato el { $won } %. No llegar cuesta alrededor de { $cost }, además de la apuesta inicial.
julepe-odds-open = { $advice } Así llegas a { $needed } bazas cerca del { $made } % de las veces y ganas el plato el { $won } %.
julepe-odds-safe = { $advice } Ya estás a salvo, y ganas el plato cerca del { $won } % de las veces.
julepe-odds-lost = { $advice } Ya no llegas a { $needed } bazas con ninguna carta.
