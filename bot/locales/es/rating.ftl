## Durante una partida

leaving-rated = Para tu nivel, irte cuenta como quedar en último lugar.
end-unrated = Si termina antes de tiempo, no cuenta para el nivel.

## Después de una partida

rating-moves = 📈 **Nivel**
rating-move = { $member } · { $points } ({ $change })
rating-own = Tu nivel: **{ $points }** ({ $change })
rating-to-follow = El nivel se actualizará cuando terminen de contarse las partidas antiguas del servidor.
rating-left =
    { $members } { $count ->
        [one] no terminó, así que queda
       *[other] no terminaron, así que quedan
    } en último lugar.
rating-held =
    { $members } { $count ->
        [one] ha
       *[other] han
    } llegado al tope: { $why }. Para sumar más hay que jugar con otra gente.
rating-bound = con un mismo rival se pueden ganar o perder { $most } puntos en total
rating-bound-newcomer = solo se pueden ganar o perder { $most } puntos en total con quien aún no lleva { $games } partidas contra { $opponents } miembros distintos
rating-repeats = Repetir rival a menudo en { $days } días cuenta cada vez menos.
unrated-short = No cuenta para el nivel: hacen falta { $hands } manos o más.
unrated-luck = No cuenta para el nivel: con estas reglas todo es suerte.
unrated-agreed = No cuenta para el nivel, porque terminó antes de tiempo.
unrated-unfinished = No cuenta para el nivel, porque se interrumpió.
unrated-removal = No cuenta para el nivel, porque un moderador que jugaba sacó a alguien de la mesa.
button-rating-why = ¿Por qué este nivel?

## La explicación

button-rating-help = ¿Qué es el nivel?
rating-how = ### Cómo funciona el nivel
rating-explained =
    - Empiezas con { $start } puntos, sumas por cada miembro al que superas y restas por cada uno que te supera, y más cuanto mayor sea la sorpresa.
    - Repetir rival cuenta cada vez menos, y una misma persona solo puede darte o quitarte { $most } puntos en total.
    - El nivel es provisional, sin puesto en la clasificación, hasta jugar { $games } partidas contra { $opponents } miembros distintos, y el puesto caduca tras { $days } días sin jugar.
rating-what-counts = Cuentan los duelos y las partidas de { $hands } manos o más con otro miembro: por fichas, con bots o en una velada. Quien se va queda en último lugar.
rating-game = ### { $before } → { $after }
rating-you-left = No terminaste, así que quedaste en último lugar.
meeting-ahead = Por delante de **{ $member }** ({ $rating }): **{ $points }**
meeting-level = Empate con **{ $member }** ({ $rating }): **{ $points }**
meeting-behind = Por detrás de **{ $member }** ({ $rating }): **{ $points }**
meeting-held = Has llegado al tope: { $why }.
meeting-repeated = Iban { $count } partidas con este rival en { $days } días, así que contó al { $percent } %.

## La situación de un miembro

rating-figure =
    Nivel: **{ $points }** tras { $games ->
        [one] un resultado
       *[other] { $games } resultados
    }
rating-none = Aún sin nivel. Se estrena con un duelo, o con una partida de { $hands } manos o más con otro miembro.
rating-provisional = Nivel provisional. Para tener puesto hay que sumar { $needs }.
rating-needs-games =
    { $count ->
        [one] una partida más
       *[other] { $count } partidas más
    }
rating-needs-opponents =
    { $count ->
        [one] un rival nuevo
       *[other] { $count } rivales nuevos
    }
rating-lapsed = Sin puesto, tras { $days } días sin partidas que cuenten. Se recupera con la próxima.
rating-backlog = Partidas antiguas aún por contar para el nivel: { $games }.
button-chart-rating = Gráfica de nivel
button-chart-winnings = Gráfica de ganancias
picture-rating = Evolución del nivel

rivalry-title = ### Tú contra { $member }
rivalry-none = Aún no hay ninguna partida que cuente.
rivalry-record = Delante: **{ $ahead }** · Empates: **{ $level }** · Detrás: **{ $behind }**
rivalry-latest = Desde la más reciente: { $each }
rivalry-ahead = delante
rivalry-level = empate
rivalry-behind = detrás
rivalry-score = Cara a cara: { $first } **{ $won }–{ $lost }** { $second }

## Clasificaciones

board-by-rating = Nivel
board-no-place = Sin puesto: nivel provisional, o hace tiempo que no juegan
rating-nobody-placed = Aún nadie tiene puesto por nivel. Hacen falta { $games } duelos o partidas de { $hands } manos o más, contra { $opponents } miembros distintos.
hall-by-rating = Por nivel, entre quienes jugaron { $games } partidas que contaran en la temporada
hall-no-podium = Sin podio: nadie tenía a la vez un puesto y { $games } partidas que contaran en la temporada.
sources-rating = ### Puntos de nivel
sources-rating-row =
    {""}**{ $name }** · { $chips } en { $times ->
        [one] una partida
       *[other] { $times } partidas
    }
