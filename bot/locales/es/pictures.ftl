## Se dibuja en las imágenes, donde hay poco sitio.

picture-seat = Asiento { $number }
picture-you = Tú
picture-dealer = Reparte
picture-pot = Bote
picture-trump = Triunfo
picture-trump-taken = Triunfo · pinta tomada
picture-left = se fue
picture-chips =
    { $chips ->
        [one] { $chips } ficha
       *[other] { $chips } fichas
    }
picture-chart = Evolución de las ganancias
picture-chart-empty = Aún no hay resultados

## Texto alternativo. Los puntos entre frases se añaden solos.

picture-table = La mesa, con { $pot } en juego
picture-turn-up = Pinta: { $card }
picture-turn-up-taken = Pinta: { $card }, que tomó quien reparte
picture-on-turn = le toca
picture-ahead = mejor carta
picture-winner = gana
picture-face-down =
    { $count ->
        [one] { $count } carta boca abajo
       *[other] { $count } cartas boca abajo
    }
picture-hand = Tus cartas: { $cards }
picture-hand-empty = No tienes cartas
picture-face-down-card = carta { $number } boca abajo
picture-dimmed = no se puede jugar
picture-podium = El podio
picture-place = puesto { $place }
picture-chart-summary = { $dates }: ahora { $total }, máximo { $most }, mínimo { $least }
picture-last-trick = Baza anterior
