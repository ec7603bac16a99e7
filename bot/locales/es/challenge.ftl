## El reto diario.

challenge-command = reto
challenge-description = Las seis manos de Julepe de hoy, las mismas para todos
challenge-title = Reto diario
challenge-so-far = llevas { $score }
challenge-score = Has hecho **{ $score }**. En tu sitio, el experto hizo { $par }.
challenge-streak =
    { $streak ->
        [one] racha de { $streak } día
       *[other] racha de { $streak } días
    }
challenge-run = 🔥 { challenge-streak } · esta semana { $week }
challenge-next = Nuevo reto { $at }.
challenge-shared = 🃏 **{ $member }** hizo **{ $score }** en el reto diario del { $day }.
challenge-shared-par = El experto: { $par }
button-challenge-share = Compartir
refusal-challenge-over = Ese reto ya terminó. En `/reto` tienes el de hoy.
refusal-challenge-not-yet = Tu próximo reto diario es <t:{ $at }:R>.
refusal-challenge-unfinished = Juega antes las seis manos.
