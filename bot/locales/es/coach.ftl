## El repaso de las decisiones de un miembro. Cada juego nombra una jugada en `<juego>-move`.

button-review = Repaso
review-title = ### Tu repaso
review-scope = Abarca tus últimas { $hands } manos.
review-nothing = No tomaste ninguna decisión que pueda valorar.
review-sound =
    { $decisions ->
        [one] Bien jugado: el experto no pone pegas a tu única decisión.
       *[other] Bien jugado: el experto no ve errores en tus { $decisions } decisiones.
    }
review-unlucky = { review-sound } Perdiste { $chips } por mala suerte.
review-cost =
    { $chips ->
        [one] Tus errores costaron cerca de { $chips } ficha en esta partida
       *[other] Tus errores costaron unas { $chips } fichas en esta partida
    }
review-mostly-luck = el resto fue mala suerte
review-habit = Tu costumbre más cara últimamente: **{ $habit }**. Se vio en { $hands } de tus últimas { $of } manos y te costó unas { $chips } fichas.
review-made = Elegiste **{ $move }**.
review-better =
    El experto prefiere **{ $move }**: { $chips ->
        [one] cerca de { $chips } ficha
       *[other] unas { $chips } fichas
    } más, de media.
