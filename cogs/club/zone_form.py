"""Asking for a time zone in a form, which cannot suggest one as it is typed."""

from discord import ui

from bot.club.zones import find_zone, suggest_zones, zone_label
from bot.locales.localizer import Localizer
from bot.locales.refusal import Refused
from bot.locales.text import Typed
from cogs.interaction.context import Context
from cogs.messaging.forms import form, text_box
from cogs.messaging.screen import SLATE, Menu, Option, Screen


def zone_form(answer_id: str, say: Localizer) -> ui.Modal:
    box = text_box("zone", say("zone-form-city"), hint=say("zone-form-hint"), longest=60)
    return form(say("zone-form-title"), answer_id, box)


async def typed_zone(ctx: Context, now: float) -> str | None:
    """If several zones fit, this returns None and offers them in a menu with the same tap id."""
    typed, say = ctx.values[0], ctx.localizer()
    try:
        return find_zone(typed)
    except Refused:
        if not (zones := suggest_zones(typed)):
            raise
    options = tuple(Option(zone_label(zone, now, ctx.language), zone) for zone in zones)
    menu = Menu(say("zone-form-title"), ctx.interaction.custom_id or "", options)
    await ctx.update(Screen((say("zone-which", zone=Typed(typed)), menu), SLATE))
    return None
