language-name = Español
number = { $n }
card-joker = Comodín
card-name = { $rank } de { $suit }
card-the =
    { $rank ->
        [X] un comodín
        [J] la { $card }
        [Q]
            { $deck ->
                [spanish] el { $card }
               *[french] la { $card }
            }
       *[other] el { $card }
    }
rank-name =
    { $rank ->
        [A] as
        [K] rey
        [Q]
            { $deck ->
                [spanish] caballo
               *[french] dama
            }
        [J]
            { $deck ->
                [spanish] sota
               *[french] jota
            }
        [T] 10
       *[other] { $rank }
    }
suit-name =
    { $deck ->
        [spanish]
            { $suit ->
                [S] espadas
                [H] copas
                [D] oros
               *[C] bastos
            }
       *[french]
            { $suit ->
                [S] picas
                [H] corazones
                [D] diamantes
               *[C] tréboles
            }
    }

refusal-not-your-turn = No es tu turno. Le toca a { $player }.
refusal-nobody-to-act = Ahora mismo no hay nada que decidir.
refusal-not-offered = Ahora no puedes hacer eso.
refusal-amount-out-of-range = Elige una cantidad entre { $least } y { $most }.
