"""/night."""

from dataclasses import dataclass

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot import limits
from bot.clock import Clock
from bot.club.budget import Cost
from bot.club.nights.night import USUAL_ROUNDS, Night, NightSettings
from bot.club.nights.opening import NightPlan
from bot.club.nights.refusals import NightRefusal
from bot.club.nights.service import NightService
from bot.club.nights.times import means_now, readings_of, weekly_from
from bot.club.settings import ServerSettings, settings_of
from bot.games.catalog import GAMES
from bot.games.match import Terms
from bot.locales.catalogue import language_for
from bot.locales.localizer import Localizer
from bot.locales.refusal import Refused
from bot.locales.text import Typed
from bot.tables.pace import Pace
from bot.tables.table import Player, TableSettings
from cogs.interaction.arguments import TurnSeconds, moderates, settings_for_play
from cogs.interaction.context import Context
from cogs.interaction.slash import choices, command_group, slash
from cogs.interaction.taps import tap
from cogs.messaging.permissions import missing_permissions
from cogs.nights.cards import NightCards
from cogs.nights.screens.times import LONGEST_CHOICE, as_typed, time_choices
from storage import Repository
from storage.errors import Unavailable

Rounds = Range[int, limits.NIGHT_ROUNDS[0], limits.NIGHT_ROUNDS[-1]]
Entry = Range[int, 0, limits.BUY_IN[-1]]
When = Range[str, 1, LONGEST_CHOICE]


@dataclass(eq=False)
class NightOpeningCog(commands.Cog):
    repository: Repository
    clock: Clock
    pace: Pace
    nights: NightService
    cards: NightCards

    night = command_group("night")

    async def _suggest_times(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        try:
            server = await settings_of(self.repository, interaction.guild_id or 0)
            chosen = (await self.repository.members.preferences(interaction.user.id)).language
        except Unavailable:
            return []
        say = Localizer(language_for(chosen or interaction.locale.value))
        found = time_choices(typed[:LONGEST_CHOICE], server.zone, self.clock.now(), say)
        return [app_commands.Choice(name=label, value=value) for label, value in found.items()]

    @app_commands.autocomplete(at=_suggest_times)
    @app_commands.choices(game=choices("", GAMES, "-name"))
    async def open(
        self,
        ctx: Context,
        game: str | None = None,
        rounds: Rounds = USUAL_ROUNDS,
        entry: Entry = 0,
        at: When | None = None,
        weekly: bool = False,
        turn_seconds: TurnSeconds | None = None,
    ) -> None:
        server = await settings_for_play(ctx, self.repository)
        when = None if at is None or means_now(at) else as_typed(at, server.zone)
        _check_allowed(ctx, server, scheduling=bool(when or weekly))
        if entry > server.max_buy_in:
            raise Refused(NightRefusal.ENTRY_TOO_HIGH, most=server.max_buy_in)
        if weekly and when is None:
            raise Refused(NightRefusal.WEEKLY_NEEDS_TIME)
        moment = None
        if when:
            readings = readings_of(when, server.zone, self.clock.now())
            moment, weekly = readings.moment, weekly or readings.is_weekly
        chosen = GAMES[game] if game else next(iter(GAMES.values()))
        turn = turn_seconds or server.default_turn_seconds or self.pace.turn
        language = server.language or ctx.language
        terms = Terms(chosen.key, switches=server.house_rules.get(chosen.key, {}))
        settings = NightSettings(
            TableSettings(terms, chosen.decks[0], turn, language),
            rounds,
            entry,
            weekly_from(moment, server.zone) if weekly and moment else None,
        )
        member = await ctx.enrol()
        host, starts = Player(member.user_id, member.name), moment.timestamp() if moment else None
        with ctx.spending(Cost.NIGHT):
            night = await self.nights.open(
                NightPlan(ctx.guild_id, ctx.channel_id, settings, host, starts)
            )
        await self.cards.repost(night, ctx)
        if missing := missing_permissions(ctx.interaction, new_thread=True):
            await ctx.tell("night-thread-advice", permissions=missing)
        if moment and server.time_zone == ServerSettings().time_zone:
            await ctx.tell("night-zone-advice", zone=Typed(server.time_zone))

    open_command = slash("night-open", night)(open)

    @slash("night-show", night)
    async def show(self, ctx: Context) -> None:
        if (night := await self._here(ctx)) is None:
            raise Refused(NightRefusal.NO_NIGHT_HERE)
        await self.cards.repost(night, ctx)

    @tap("night")
    async def show_or_open(self, ctx: Context) -> None:
        night = await self._here(ctx)
        await (self.cards.repost(night, ctx) if night else self.open(ctx))

    async def _here(self, ctx: Context) -> Night | None:
        """This channel's running night, or else the next one to start here."""
        nights = await self.nights.open_on(ctx.guild_id)
        here = (night for night in nights if night.channel_id == ctx.channel_id)
        return max(here, key=lambda night: night.has_started, default=None)


def _check_allowed(ctx: Context, server: ServerSettings, scheduling: bool) -> None:
    if not isinstance(ctx.interaction.channel, discord.TextChannel):
        raise Refused(NightRefusal.NIGHT_NEEDS_CHANNEL)
    if missing := missing_permissions(ctx.interaction, new_thread=False):
        raise Refused(NightRefusal.NIGHT_CANNOT_POST, permissions=missing)
    if moderates(ctx) or _has_role(ctx, server.organiser_role):
        return
    if not server.anyone_opens_nights:
        raise Refused(NightRefusal.MAY_NOT_OPEN_NIGHT)
    if scheduling:
        raise Refused(NightRefusal.MAY_NOT_SCHEDULE)


def _has_role(ctx: Context, role_id: int | None) -> bool:
    member = ctx.interaction.user
    if role_id is None or not isinstance(member, discord.Member):
        return False
    is_everyone = role_id == ctx.guild_id
    return is_everyone or member.get_role(role_id) is not None
