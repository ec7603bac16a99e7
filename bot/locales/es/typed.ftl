## Lo que escriben los miembros. Cada lista tiene todas las palabras para una cosa, en minúsculas.

amount-half = mitad, la mitad
amount-pot = bote, el bote, pozo, el pozo, plato, el plato
amount-thousand = k, mil
amount-million = m, millón, millon, millones
amount-chips = de fichas, fichas, ficha
refusal-amount-unreadable = No entiendo esa cantidad. Escribe un número entre { $least } y { $most }, o «todo».
refusal-amount-share-of-what = ¿De tus fichas o del bote? Escribe cuántas fichas, entre { $least } y { $most }.
blank-name = Sin nombre
