import pytest

from bot.club.amounts import AmountRefusal, parse_amount
from bot.games.moves import MoveRefusal
from bot.locales.refusal import Refused


@pytest.mark.parametrize(
    ("typed", "amount"),
    [
        *(
            (typed, 1000)
            for typed in (" 1,000 ", "1.000", "1 000", "1\u00a0000", "1k", "1 K", "１０００")
        ),
        *((typed, 1500) for typed in ("1.5k", "1,5k", "1500", "01500")),
        *((typed, 2_000_000) for typed in ("all", "ALL IN", "todo", "2,000,000", "2.000.000")),
    ],
)
def test_amounts_are_read_as_people_type_them(typed, amount):
    assert parse_amount(typed, 5, 2_000_000) == amount


@pytest.mark.parametrize("typed", ["1,5", "1.50", "1,000.000", "1.000k", "0,500", ".5"])
def test_what_could_be_read_two_ways_is_refused_with_the_reason(typed):
    with pytest.raises(Refused) as refusal:
        parse_amount(typed, 1, 2_000_000)
    assert refusal.value.reason is AmountRefusal.AMOUNT_UNCLEAR


@pytest.mark.parametrize(
    "typed", ["-5", "0", "-5a", "1e9", "NaN", str(2**53), "", "9" * 5000, "101"]
)
def test_anything_else_is_refused_with_the_range(typed):
    with pytest.raises(Refused) as refusal:
        parse_amount(typed, 1, 100)
    assert refusal.value.reason is MoveRefusal.AMOUNT_OUT_OF_RANGE
    assert dict(refusal.value.text.args) == {"least": 1, "most": 100}
