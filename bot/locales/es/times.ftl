## Mientras se escribe una hora

time-examples = 21:00, esta noche a las 10, mañana 21:00, viernes 21:00, en 20 min
time-now = Ahora
# Patrones de fecha, como en el LDML de Unicode
time-pattern = EEEE d 'de' MMMM, HH:mm
time-pattern-date = d 'de' MMMM
time-pattern-weekday = EEEE
time-in-full = { $date } ({ $place }), { $ahead }

## Negativas. La primera frase también se muestra sola, en 100 caracteres como mucho.

refusal-time-unreadable = No entiendo «{ $typed }». Prueba con `21:00`, `viernes 9pm` o `en 20 min`, sin zona horaria.
refusal-time-needs-hour = Falta la hora. Añádela, como en `viernes 21:00`.
refusal-time-which-half = Eso puede ser por la mañana o por la tarde. Escribe `{ $early }` o `{ $late }`.
refusal-time-which-date = En «{ $typed }» cualquiera de los dos números puede ser el mes. Escribe su nombre, como en `3 de abril 21:00`.
refusal-time-which =
    Eso puede ser cualquiera de estos momentos. Escríbelo otra vez y elige el tuyo en la lista.
    { $times }
refusal-time-no-such-date = Esa fecha no existe.
refusal-time-wrong-weekday = El { $date } es { $weekday }. Corrige el día o la fecha.
refusal-time-skipped = Ese día no existen las { $time } en { $zone }, porque se adelanta el reloj. Elige otra hora.
refusal-time-repeated = Ese día las { $time } se dan dos veces en { $zone }, porque se atrasa el reloj. Escríbelo otra vez y elige una en la lista.
refusal-time-past = Esa hora ya ha pasado. Ahora son las { $now } en { $zone }.
refusal-time-too-far = Para eso faltan más de { $days } días, o es una fecha que este año ya ha pasado.

## Las palabras de una hora. Cada lista tiene todas las formas de decir una cosa; las tildes no importan.
## Los nombres habituales de los días y los meses ya se conocen. El lunes es el 0.

time-words-number = 1 un, 1 una, 1 uno, 2 dos, 3 tres, 4 cuatro, 5 cinco, 6 seis, 7 siete, 8 ocho, 9 nueve, 10 diez, 11 once, 12 doce, 15 quince, 20 veinte, 25 veinticinco, 30 treinta, 40 cuarenta, 50 cincuenta
time-words-weekday = 2 mierc, 4 vier
time-words-weekdays = 5 sábados, 6 domingos
time-words-month = 9 sep, 9 setiembre
time-words-now = ahora, ahora mismo, ya
time-words-in = en, dentro de
time-words-from-now = a partir de ahora
time-words-a = un, una
time-words-and = y
time-words-minutes = m, min, minuto, minutos
time-words-h = h, hs
time-words-hour = hora
time-words-hours = hora, horas
time-words-days = día, días
time-words-weeks = semana, semanas
time-words-half = media
time-words-quarter = cuarto
time-words-at = a las, a la, al, las, sobre las, sobre la, hacia las, a eso de las
time-words-oclock = h, hs, horas, en punto
time-words-am = a. m.
time-words-pm = p. m.
time-words-plus = y, con
time-words-minus = menos
time-words-past = pasadas las
time-words-to = para las, para la
time-words-during = de la, por la, en la, del, de, a
time-words-this = este, esta
time-words-dawn = madrugada
time-words-morning = mañana
time-words-noon = mediodía, medio día
time-words-afternoon = tarde
time-words-evening = tarde noche
time-words-night = noche
time-words-tonight = esta noche
time-words-midnight = medianoche, media noche
time-words-yesterday = ayer
time-words-today = hoy
time-words-tomorrow = mañana
time-words-day-after = pasado mañana
time-words-the = el, día
time-words-of = de, del
time-words-th = º
time-words-every = los, todos los, cada
time-words-next = próximo, que viene
time-words-next-week = la semana que viene, la próxima semana, la semana próxima
