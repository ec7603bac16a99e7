"""Opening a table: a command for each game, the club card and Play again."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import auto
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.club.budget import BudgetRefusal, Cost
from bot.club.settings import settings_of
from bot.games.cards import Deck
from bot.games.catalog import GAMES
from bot.games.contract import AnyGame
from bot.games.match import Terms
from bot.locales.localizer import Localizer
from bot.locales.refusal import Reason, Refused
from bot.locales.text import Text
from bot.locks import KeyedLocks
from bot.tables import lobby
from bot.tables.formats import format_of
from bot.tables.prices import Price, price_of
from bot.tables.table import Player, Table, TableSettings
from bot.tables.vacancies import has_room
from cogs.interaction.arguments import game_named, settings_for_play
from cogs.interaction.context import Context
from cogs.interaction.game_command import game_command
from cogs.interaction.tables import TableCog
from cogs.interaction.taps import tap
from cogs.live.panels import PanelMessages
from cogs.live.table_messages import TableMessages
from cogs.messaging.permissions import missing_permissions
from cogs.messaging.threads import ThreadRefusal, Threads, is_locked, thread_parent
from cogs.screens.finding import no_room_screen
from cogs.screens.prices import price_question
from storage import Repository
from storage.records import FORGOTTEN


class OpeningRefusal(Reason):
    MISSING_PERMISSIONS = auto()
    NO_THREADS_HERE = auto()
    NO_ROOM_HERE = auto()
    OPEN_HAS_NO_ROUNDS = auto()


@dataclass(eq=False)
class OpeningCog(TableCog):
    tree: app_commands.CommandTree[Any]
    repository: Repository
    threads: Threads
    table_messages: TableMessages
    panels: PanelMessages

    def __post_init__(self) -> None:
        # By the table being copied, or else the member, so that taps made together open one table.
        self._opening = KeyedLocks()

    async def cog_load(self) -> None:
        for game in GAMES.values():
            self.tree.add_command(game_command(game, partial(self._open_lobby, game)))

    @tap("open")
    async def open_from_card(self, ctx: Context, key: str, price: str = "") -> None:
        """The club card shows no stakes, so its button shows them and asks first."""
        here = await self.tables.in_channel(ctx.channel_id)
        if here and here.is_lobby and here.game.key == key and has_room(here):
            await self.table_messages.repost(ctx.set_table(here), ctx)
            await ctx.tell("lobby-already-open")
            return
        settings = await self._settings(ctx, game_named(key), {})
        if not (asked := Price.of(settings.terms)).matches(price):
            await ctx.reply(price_question(key, asked, "open", ("open", key), ctx.localizer()))
            return
        async with self._opening[ctx.user_id]:
            waiting = self._waiting_in(ctx.channel_id, ctx.user_id, settings, asked)
            own = next((table for table in waiting if table.host_id == ctx.user_id), None)
            table = own or await self._open(ctx, settings, True if here else None)
        await self._show(ctx, table)

    @tap("again")
    async def play_again(self, ctx: Context, table_id: str, price: str = "") -> None:
        played = await self.table_by_id(ctx, table_id)
        if not (asked := price_of(played)).matches(price):
            button, say = ("again", table_id), ctx.localizer()
            await ctx.reply(price_question(played.game.key, asked, "sit", button, say))
            return
        stayed = (
            p.user_id for p in played.players if p.is_seated_human and format_of(played).has_end
        )
        invited = [user_id for user_id in stayed if user_id not in (ctx.user_id, FORGOTTEN)]
        computers, is_free = _computers_like(played), not played.stakes.uses_wallets
        async with self._opening[table_id]:
            here = await self.tables.in_channel(ctx.channel_id)
            # Friends would not see a table that had gone to a thread, so only free ones do.
            thread = here is not None and is_free
            waiting = self._waiting_in(played.home_id, ctx.user_id, played.settings, asked)
            found = next(waiting, None) if thread else None
            if here and _is_like(here, played.settings, asked) and (has_room(here) or not is_free):
                found = here
            table = found or await self._open(ctx, played.settings, thread, computers, invited)
        await (self._sit_at(ctx, table, price) if found else self._show(ctx, table))

    @tap("second")
    async def second_table(self, ctx: Context, table_id: str, price: str) -> None:
        """Everyone who finds the first table full is seated at the same second table."""
        first = await self.table_by_id(ctx, table_id)
        if not price_of(first).matches(price):
            say = ctx.localizer()
            await ctx.update(
                no_room_screen(first, say).with_notice(say("refusal-price-not-agreed"))
            )
            return
        computers = _computers_like(first)[:1]
        async with self._opening[table_id]:
            thread = True if await self.tables.in_channel(ctx.channel_id) else None
            waiting = self._waiting_in(first.home_id, ctx.user_id, first.settings, price_of(first))
            found = next(waiting, None)
            table = found or await self._open(ctx, first.settings, thread, computers)
        await (self._sit_at(ctx, table, price) if found else self._show(ctx, table))

    def _waiting_in(
        self, home_id: int, user_id: int, settings: TableSettings, price: Price
    ) -> Iterator[Table]:
        """Tables on these terms with room for the member, in a channel or its threads."""
        for table in self.tables.live.values():
            is_near = table.home_id == home_id and user_id not in table.barred
            is_waiting = has_room(table) and (table.is_lobby or table.settings.drop_in)
            if is_near and is_waiting and _is_like(table, settings, price):
                yield table

    async def _sit_at(self, ctx: Context, table: Table, price: str) -> None:
        if seated := await self.come_to(ctx, table, price):
            await self.panels.open(seated, ctx)

    async def _open_lobby(self, game: AnyGame, ctx: Context, options: dict[str, Any]) -> None:
        settings = await self._settings(ctx, game, options)
        await self._show(ctx, await self._open(ctx, settings, options["thread"]))

    async def _settings(
        self, ctx: Context, game: AnyGame, options: dict[str, Any]
    ) -> TableSettings:
        def given(*names: str) -> dict[str, Any]:
            return {name: options[name] for name in names if options.get(name) is not None}

        server = await settings_of(self.repository, ctx.guild_id)
        house_rules = game.resolve_options(server.house_rules.get(game.key, {}), given(*options))
        stakes: dict[str, Any] = {
            "ante": server.usual_ante,
            "buy_in": server.usual_buy_in,
            "rounds": server.default_rounds,
        }
        if is_drop_in := bool(options.get("open")):
            if options.get("rounds"):
                raise Refused(OpeningRefusal.OPEN_HAS_NO_ROUNDS)
            stakes["rounds"] = 0
        return TableSettings(
            Terms(game.key, switches=house_rules, **stakes | given("ante", "buy_in", "rounds")),
            Deck(options.get("deck") or game.decks[0]),
            language=options.get("language") or server.language or ctx.language,
            turn_seconds=options.get("turn_seconds")
            or server.default_turn_seconds
            or self.tables.pace.turn,
            drop_in=is_drop_in,
        )

    async def _open(
        self,
        ctx: Context,
        settings: TableSettings,
        thread: bool | None,
        computers: Sequence[str] = (),
        invited: Sequence[int] = (),
    ) -> Table:
        """If `thread` is None, the server's default decides, provided a thread can be made."""
        server = await settings_for_play(ctx, self.repository)
        server.check_stakes(settings.terms)
        if is_locked(ctx.interaction):
            raise Refused(ThreadRefusal.THREAD_LOCKED)
        home = thread_parent(ctx.interaction.channel)
        if thread is None:
            may_make_one = home and not missing_permissions(ctx.interaction, new_thread=True)
            thread = server.threads and bool(may_make_one)
        parent = await self._parent_of_thread(ctx, thread)
        if missing := missing_permissions(ctx.interaction, new_thread=parent is not None):
            raise Refused(OpeningRefusal.MISSING_PERMISSIONS, permissions=missing)
        host = replace(await ctx.enrol(), sat_down_free=bool(computers))
        channel_id = ctx.channel_id
        with ctx.spending(Cost.TABLE):
            if parent:
                channel_id = await self._new_thread(ctx, parent, settings, host)
            parent_id = home.id if home and home.id != channel_id else 0
            return await self.tables.open(
                ctx.guild_id, channel_id, settings, host, computers, parent_id, invited
            )

    async def _show(self, ctx: Context, table: Table) -> None:
        ctx.set_table(table)
        if table.channel_id != ctx.channel_id:
            await ctx.tell("opened-in-thread", thread=f"<#{table.channel_id}>")
        else:
            await self.table_messages.repost(table, ctx)
        await self.panels.open(table, ctx)

    async def _parent_of_thread(self, ctx: Context, wanted: bool) -> discord.TextChannel | None:
        """Where to make the table's thread; None if the table goes right here."""
        channel = ctx.interaction.channel
        parent = thread_parent(channel)
        if await self.tables.in_channel(ctx.channel_id):
            if parent is None or missing_permissions(ctx.interaction, new_thread=True):
                raise Refused(OpeningRefusal.NO_ROOM_HERE)
        elif isinstance(channel, discord.Thread):
            return None
        if wanted and parent is None:
            raise Refused(OpeningRefusal.NO_THREADS_HERE)
        return parent if wanted else None

    async def _new_thread(
        self, ctx: Context, parent: discord.TextChannel, settings: TableSettings, host: Player
    ) -> int:
        """Return a new thread's id, or this channel's if Discord will not make a thread."""
        # Refusals come first, so that none leaves an empty thread behind.
        await self.tables.check_opening(ctx.guild_id, settings, host)
        funds = await self.repository.ledger.funds(ctx.guild_id, host.user_id)
        if not host.sat_down_free and funds.wallet < settings.terms.buy_in:
            raise await self.tables.cannot_afford(ctx.guild_id, host, settings.terms.buy_in)
        say, game = Localizer(settings.language), Text(f"{settings.terms.game}-name")
        name = say("thread-name", game=game, host=host.name)
        try:
            with ctx.spending(Cost.THREAD):
                return await self.threads.make(parent, ctx.interaction.id, name, say(game))
        except Refused as refusal:
            if refusal.reason is BudgetRefusal.OVER_BUDGET:
                raise
            is_taken = await self.tables.in_channel(ctx.channel_id)
            if is_taken or missing_permissions(ctx.interaction, new_thread=False):
                raise Refused(ThreadRefusal.NO_THREAD_NO_ROOM, why=refusal.text) from None
            await ctx.tell("opened-without-thread", why=refusal.text)
            return ctx.channel_id


def _is_like(table: Table, settings: TableSettings, price: Price) -> bool:
    return (table.settings, price_of(table)) == (settings, price) and table.stakes.is_standalone


def _computers_like(table: Table) -> list[str]:
    """The computers for the next table: at least one if this one was free, so that it is too."""
    kinds = [player.kind for player in table.before_takeovers().players if not player.is_human]
    return kinds or ([] if table.stakes.uses_wallets else lobby.computer_levels(table.game)[:1])
