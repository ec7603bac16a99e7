"""Splits a typed time into its parts, in every way that leaves nothing over."""

import re
from collections.abc import Iterator
from functools import cache

from bot.club.nights.refusals import NightRefusal
from bot.club.nights.times.words import numbered, phrases, tokens
from bot.locales.refusal import Refused
from bot.locales.text import Typed

Parts = dict[str, str]

# Each token ends in a space. `$name` is a piece from here, or else a list of words in times.ftl.
_PIECES = {
    "n": r"\d\d?\s",
    "amount": r"\d{1,4} ([.,]\d\d?)? \s",
    "one": r"$a | 1\s",
    "and_more": r"$and? (?P<minutes>$n) $minutes? | $and $one? (?P<fraction>$half | $quarter)",
    "hour_of_24": r"(1[3-9] | 2[0-3] | 0\d?) ([.,]\d\d)? \s",
    "year": r"20\d\d\s",
    "day_lead": r"($the | $of | -\s)*",
    "clock_lead": r"($at | [-@]\s)*",
    "a_weekday": r"$day_lead ((?P<every>$every) | $this)? (?P<weekday>$weekday)",
}
# A time is any run of these in which no name is filled twice.
_RULES = (
    # A pasted Discord timestamp
    r"(?P<every>$every)? <\s t\s :\s (?P<stamp>\d{1,11}\s) (:\s [a-z]\s)? >\s",
    # Spans. Without "in", "21h" is a time of day.
    r"$in? (?P<minutes>$amount) $minutes $from_now?",
    r"($in | (?!$hour_of_24 $oclock)) (?P<hours>$amount) ($h | $hours) $and_more? $from_now?",
    r"$in? $a? (?P<one_hour>$hour) $and_more? $from_now?",
    r"$in? $one? (?P<fraction>$half | $quarter) $of? $one? $hour $from_now?",
    r"$in (?P<hours>\d\d?) : (?P<minutes>[0-5]\d\s) $h?",
    r"$in? (?P<days>$amount | $a) $days $and? $from_now?",
    r"$in? (?P<weeks>$amount | $a) $weeks $and? $from_now?",
    # Times of day. "2 horas" is a span, and "2027" a year.
    r"(?!(\d | 1[0-2])\s $hours) $clock_lead (?P<hour>$n) (?!$month) $oclock?",
    r"$clock_lead (?P<hour>\d\d?) [:.,'] (?P<minute>\d\d) (:00)? \s $oclock?",
    r"$clock_lead (?P<hour>$n) h\s (?P<minute>\d\d\s)",
    r"$clock_lead (?P<hour>$n) (?P<minute>(00 | 15 | 30 | 45)\s)",
    r"$clock_lead (?!20[1-9]\d) (?P<hour>\d\d?) (?P<minute>\d\d\s) $oclock?",
    r"(?P<half>$am | $pm) $oclock?",
    r"$plus (?P<past>$half | $quarter | $n) $minutes?",
    r"$minus (?P<before>$quarter | $n) $minutes?",
    r"$clock_lead $a? (?P<past>$half | $quarter | $n) $minutes? $past",
    # "8 to 10pm" is no time, but a range.
    r"$clock_lead $a? (?P<before>$quarter | $n (?=$minutes)) $minutes? $to",
    r"""($during | $at | (?P<relative>$this) | (?!$tomorrow))
        (?P<period>$dawn | $morning | $noon | $afternoon | $evening | $night)""",
    r"($during | $at)? (?P<midnight>$midnight)",
    r"$day_lead (?=(?P<relative>$tonight)) (?P<period>$tonight)",
    # Days. A number is one only beside a word that says so.
    r"$day_lead (?P<relative>$yesterday | $today | $day_after | $tomorrow)",
    r"$a_weekday",
    r"$a_weekday (?P<day>$n) (?!- | $of | $noon | $midnight)",
    r"$day_lead $every? (?P<every>(?P<weekday>$weekdays))",
    r"$day_lead (?P<next>$next)",
    r"$day_lead (?P<next_week>$next_week)",
    r"$the+ (?P<day>$n)",
    r"$day_lead (?P<day>$n) $th",
    r"$day_lead (?P<day>$n) $th? $of? (?P<month>$month) ($of? (?P<year>$year))?",
    r"$day_lead (?P<month>$month) $the? (?P<day>$n) $th? (?P<year>$year)?",
    r"$day_lead (?P<year>\d{4}) [-/.] (?P<month>\d\d?) [-/.] (?P<day>$n) (t\s)?",
    r"$day_lead (?P<day>\d\d?) (?P<any_order>[-/.]) (?P<month>\d\d?) [-/.] (?P<year>$year | $n)",
    r"$day_lead (?P<day>\d\d?) (?P<any_order>/ | [-.] (?=$n ($at | \d))) (?P<month>$n)",
    # The name of a zone's clock, such as CET
    r"(?P<zone>[a-z]{3,5}\s) \Z",
)


def parses(typed: str) -> list[Parts]:
    """Every way to split `typed`. With none, `Refused` names what was not understood."""
    numbers = numbered("number")
    words = typed.split()
    placed = [(index, token) for index, word in enumerate(words) for token in tokens(word)]
    text = "".join(f"{numbers.get(token, token)} " for _, token in placed)
    furthest = 0

    def from_(position: int, parts: Parts) -> Iterator[Parts]:
        nonlocal furthest
        furthest = max(furthest, position)
        if position == len(text) and parts:
            yield parts
        for rule in _rules():
            if match := rule.match(text, position):
                more = {name: value.strip() for name, value in match.groupdict().items() if value}
                if parts.keys().isdisjoint(more):
                    yield from from_(match.end(), parts | more)

    if found := list(from_(0, {})):
        return found
    rest = placed[text.count(" ", 0, furthest) :]
    unknown = [words[index] for index, token in rest if token.isalpha() and token not in _known()]
    raise unreadable(unknown[0] if unknown else " ".join(words[rest[0][0] if rest else 0 :]))


def unreadable(part: str) -> Refused:
    return Refused(NightRefusal.TIME_UNREADABLE, typed=Typed(part))


@cache
def _rules() -> tuple[re.Pattern[str], ...]:
    return tuple(re.compile(_expanded(rule), re.VERBOSE) for rule in _RULES)


def _expanded(rule: str) -> str:
    def expand(found: re.Match[str]) -> str:
        if (name := found[1]) in _PIECES:
            return f"(?:{_expanded(_PIECES[name])})"
        longest_first = sorted(phrases(name), key=lambda phrase: (-len(phrase), phrase))
        return f"(?:{'|'.join(re.escape(f'{phrase} ') for phrase in longest_first)})"

    return re.sub(r"\$(\w+)", expand, rule)


@cache
def _known() -> set[str]:
    names = set(re.findall(r"\$(\w+)", " ".join((*_RULES, *_PIECES.values())))) - set(_PIECES)
    listed = {token for name in names for phrase in phrases(name) for token in phrase.split()}
    return listed | set(numbered("number"))
