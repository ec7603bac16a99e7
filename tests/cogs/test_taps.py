from types import SimpleNamespace

import pytest

from bot.locales.refusal import Refused
from cogs.interaction.taps import Taps, tap


class Pager:
    @tap("page")
    async def page(self, ctx, name: str, number: int, loud: bool):
        self.given = (name, number, loud)


async def route(custom_id):
    taps, pager = Taps(), Pager()
    taps.add(pager)
    await taps.route(SimpleNamespace(interaction=SimpleNamespace(custom_id=custom_id)))
    return pager.given


async def test_arguments_are_converted_by_their_annotations():
    assert await route("page:7:-3:1") == ("7", -3, True)


@pytest.mark.parametrize(
    "custom_id",
    [
        "leaf",
        "page:a:1",
        "page:a:1:1:1",
        "page:a:x:1",
        "page:a:١:1",
        f"page:a:{2**63}:1",
        "page:a:1:2",
    ],
)
async def test_an_id_that_does_not_fit_is_an_old_button(custom_id):
    with pytest.raises(Refused, match="old_button"):
        await route(custom_id)


def test_a_name_is_answered_once():
    taps = Taps()
    taps.add(Pager())
    with pytest.raises(ValueError, match="page"):
        taps.add(Pager())


def test_an_argument_that_cannot_be_converted_is_refused_on_import():
    async def handler(self, ctx, share: float): ...

    with pytest.raises(TypeError, match="share"):
        tap("share")(handler)
