## While a member types a time

time-examples = 21:00, tonight at 9, tomorrow 9pm, friday 9pm, in 20 min
time-now = Now
# Date patterns, as in Unicode's LDML
time-pattern = EEEE d MMMM, HH:mm
time-pattern-date = d MMMM
time-pattern-weekday = EEEE
time-in-full = { $date } ({ $place }), { $ahead }

## Refusals. The first sentence is also shown alone, in up to 100 characters.

refusal-time-unreadable = I don't understand “{ $typed }”. Try `21:00`, `friday 9pm` or `in 20 min`, with no time zone.
refusal-time-needs-hour = That needs an hour. Add one, as in `friday 9pm`.
refusal-time-which-half = That could be morning or evening. Write `{ $early }` or `{ $late }`.
refusal-time-which-date = In “{ $typed }” either number could be the month. Write the month's name, as in `3 april 9pm`.
refusal-time-which =
    That could be any of these. Type it again, and pick yours from the list.
    { $times }
refusal-time-no-such-date = There is no such date.
refusal-time-wrong-weekday = { $date } is a { $weekday }. Correct the day or the date.
refusal-time-skipped = There is no { $time } that day in { $zone }, because the clocks go forward. Pick another hour.
refusal-time-repeated = { $time } comes twice that day in { $zone }, because the clocks go back. Type it again, and pick one from the list.
refusal-time-past = That time has passed. It is { $now } now in { $zone }.
refusal-time-too-far = That is more than { $days } days ahead, or a date that has passed this year.

## The words of a typed time. Each list has every way to say one thing; accents do not matter.
## The usual names of weekdays and months are known already. Monday is 0.

time-words-number = 1 one, 2 two, 3 three, 4 four, 5 five, 6 six, 7 seven, 8 eight, 9 nine, 10 ten, 11 eleven, 12 twelve, 15 fifteen, 20 twenty, 30 thirty, 40 forty, 50 fifty, 60 sixty, 90 ninety
time-words-weekday = 1 tues, 2 weds, 3 thur, 3 thurs
time-words-weekdays = 0 mondays, 1 tuesdays, 2 wednesdays, 3 thursdays, 4 fridays, 5 saturdays, 6 sundays
time-words-month = 9 sept
time-words-now = now, right now
time-words-in = in
time-words-from-now = from now
time-words-a = a, an
time-words-and = and
time-words-minutes = m, min, mins, minute, minutes
time-words-h = h, hr, hrs
time-words-hour = hour
time-words-hours = hour, hours
time-words-days = d, day, days
time-words-weeks = week, weeks
time-words-half = half
time-words-quarter = quarter
time-words-at = at, around, about
time-words-oclock = h, hrs, o'clock, oclock, sharp
time-words-am = am, a.m.
time-words-pm = pm, p.m., p
time-words-plus = plus
time-words-minus = minus
time-words-past = past
time-words-to = to
time-words-during = in the
time-words-this = this
time-words-dawn = small hours
time-words-morning = morning
time-words-noon = noon, midday
time-words-afternoon = afternoon
time-words-evening = evening
time-words-night = night
time-words-tonight = tonight, tonite
time-words-midnight = midnight
time-words-yesterday = yesterday
time-words-today = today
time-words-tomorrow = tomorrow, tmrw, tmr
time-words-day-after = day after tomorrow
time-words-the = the, on
time-words-of = of
time-words-th = st, nd, rd, th
time-words-every = every, each
time-words-next = next, this coming
time-words-next-week = next week
