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
    ("typed", "amount"),
    [
        *((typed, 1_000_000) for typed in ("half", "Mitad", "la mitad", "50%", "50 %", "٥٠٪")),
        *((typed, 1_000_000) for typed in ("1m", "1 million", "1 millón de fichas")),
        *((typed, 2000) for typed in ("2 mil", "2mil", "2k chips", "٢٬٠٠٠", "2’000")),
        *((typed, 100) for typed in ("100 chips", "100fichas", "١٠٠", "१००", "\u200f۱۰۰", "+100")),
        ("1,5 millones", 1_500_000),
        ("12.5%", 250_000),
    ],
)
def test_words_shares_and_other_digits_are_read(typed, amount):
    assert parse_amount(typed, 5, 2_000_000) == amount


def test_a_share_is_of_what_is_held_and_rounds_down():
    assert parse_amount("half", 1, 500, holding=901) == 450


def test_the_pot_is_an_amount_in_a_bet_alone():
    assert [parse_amount(typed, 5, 95, pot=30) for typed in ("pot", "el bote")] == [30, 30]
    with pytest.raises(Refused, match=AmountRefusal.AMOUNT_UNREADABLE):
        parse_amount("pot", 5, 95)


@pytest.mark.parametrize(
    ("reason", "each"),
    [
        (MoveRefusal.AMOUNT_OUT_OF_RANGE, ["-5", "0", str(2**53), "9" * 5000, "101", "1k", "-1k"]),
        (AmountRefusal.AMOUNT_UNREADABLE, ["-5a", "1e9", "NaN", "", "chips", "k", "3²", ".", "%"]),
        (AmountRefusal.AMOUNT_SHARE_OF_WHAT, ["half", "mitad", "50%"]),
    ],
)
def test_anything_else_is_refused_with_its_reason_and_the_range(reason, each):
    for typed in each:
        with pytest.raises(Refused) as refusal:
            parse_amount(typed, 1, 100, pot=30)
        assert refusal.value.reason is reason, typed
        assert dict(refusal.value.text.args) == {"least": 1, "most": 100}
