## Pistas. `chance` es la probabilidad de tener la mejor mano; `called`, la misma si un rival sigue
## tras una apuesta; `folds`, la de que todos se retiren; y `needed`, la que hace falta para no perder.

poker-roulette-hint-move =
    { $action ->
        [fold] **Retírate**
        [check] **Pasa**
        [call] **Iguala { $chips }**
        [bet] **Apuesta { $chips }**
       *[raise] **Sube a { $chips }**
    }
poker-roulette-hint-close =
    { $move } (vale casi igual { $action ->
        [fold] retirarte
        [check] pasar
        [call] igualar
        [bet] apostar
       *[raise] subir
    })
poker-roulette-hint-value = { $move }: aunque alguien siga, tienes la mejor mano un { $called } % de las veces.
poker-roulette-hint-bluff = { $move }: es un farol, y hace que todos se retiren un { $folds } % de las veces.
poker-roulette-hint-pressure = { $move }: tienes la mejor mano un { $chance } % de las veces, y todos se retiran un { $folds } %.
poker-roulette-hint-weak = { $move }: solo tienes la mejor mano un { $chance } % de las veces, y pasar es gratis.
poker-roulette-hint-thin = { $move }: tienes la mejor mano un { $chance } % de las veces; si apuestas y te igualan, un { $called } %.
poker-roulette-hint-trap = { $move }: tienes la mejor mano un { $chance } % de las veces, así que deja que apueste otro.
poker-roulette-hint-priced-in = { $move }: tienes la mejor mano un { $chance } % de las veces, y te basta con un { $needed } %.
poker-roulette-hint-side-pot = { $move }: aunque te gane quien va con todo, puedes llevarte un bote secundario.
poker-roulette-hint-bluff-catch = { $move }: las cuentas no salen, pero retirarte siempre aquí invitaría a farolear.
poker-roulette-hint-priced-out = { $move }: tienes la mejor mano un { $chance } % de las veces, y necesitas un { $needed } %.
poker-roulette-hint-not-last = { $move }: tienes la mejor mano un { $chance } % de las veces, y aún pueden subirte.
poker-roulette-hint-wary = { $move }: ante esta apuesta, el experto prefiere tener una mano más fuerte.
poker-roulette-hint-middling = { $move }: tienes la mejor mano un { $chance } % de las veces, y apostar aportaría poco.
poker-roulette-hint-plain = { $move }: tienes la mejor mano un { $chance } % de las veces.

## Por qué una jugada fue un error

poker-roulette-why-priced-in = Tenías la mejor mano un { $chance } % de las veces, y para igualar bastaba con un { $needed } %.
poker-roulette-why-side-pot = Aunque te ganara quien iba con todo, podías llevarte un bote secundario.
poker-roulette-why-priced-out = Solo tenías la mejor mano un { $chance } % de las veces, y para igualar necesitabas un { $needed } %.
poker-roulette-why-not-last = Tenías la mejor mano un { $chance } % de las veces, y aún podían subirte.
poker-roulette-why-value = Aunque alguien siguiera tras { $better }, tenías la mejor mano un { $called } % de las veces.
poker-roulette-why-pressure = Ante { $better }, todos se habrían retirado un { $folds } % de las veces.
poker-roulette-why-bluff = Ese farol tenía que funcionar un { $needed } % de las veces, y todos se retiran solo un { $folds } %.
poker-roulette-why-thin = Cuando alguien sigue tras { $made }, solo tienes la mejor mano un { $called } % de las veces.
poker-roulette-why-scares = Te convenía que te igualaran, pero ante { $made } todos se retiran un { $folds } % de las veces.
poker-roulette-why-wary = Ante esa apuesta, el experto quiere una mano más fuerte para seguir.
poker-roulette-why-close = Las dos jugadas valían casi lo mismo.
poker-roulette-why-trap = Con una mano que es la mejor un { $chance } % de las veces, convenía dejar que apostara otro.
poker-roulette-why-plain = Con una mano que es la mejor un { $chance } % de las veces, la jugada del experto rinde más.
poker-roulette-why-amount =
    { $action ->
        [bet] una apuesta de { $chips }
       *[raise] una subida a { $chips }
    }

## Cada una sigue a «Tu costumbre más cara últimamente:»

poker-roulette-habit-calling-light = igualar con manos demasiado flojas
poker-roulette-habit-folding = retirarte demasiado
poker-roulette-habit-missing-value = sacar poco partido a las manos fuertes
poker-roulette-habit-passive = desaprovechar ocasiones de robar el bote
poker-roulette-habit-bluffing = farolear demasiado
poker-roulette-habit-overplaying = apostar más de lo que vale tu mano
