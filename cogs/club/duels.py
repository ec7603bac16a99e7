"""/duel: challenging a member to the same six hands, and answering a challenge."""

from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.club.alone.duels import CardChannel, Duels
from bot.club.alone.refusals import AloneRefusal
from bot.club.budget import Cost
from bot.club.refusals import ClubRefusal
from bot.club.wallets import Member, Wallets
from bot.games.catalog import GAMES
from bot.locales.refusal import Refused
from bot.locales.text import Typed
from cogs.club.attempt_screens import AttemptScreens
from cogs.club.screens.duel import before_playing, declined, duel_menu, waiting_list, which_game
from cogs.club.sharing import Sharing
from cogs.interaction.arguments import (
    game_named,
    present_member,
    settings_for_play,
)
from cogs.interaction.context import Context
from cogs.interaction.slash import choices, slash
from cogs.interaction.taps import parse_int, tap
from cogs.messaging.permissions import missing_permissions
from cogs.messaging.screen import Screen
from cogs.messaging.threads import is_locked
from storage import Repository
from storage.records import FORGOTTEN
from storage.stores.duels import ANYONE, Duel


@dataclass(eq=False)
class DuelsCog(commands.Cog):
    repository: Repository
    wallets: Wallets
    duels: Duels
    screens: AttemptScreens
    sharing: Sharing

    @slash("duel", in_dms=True)
    @app_commands.choices(game=choices("", GAMES, "-name"))
    async def duel(
        self, ctx: Context, member: discord.User | None = None, game: str | None = None
    ) -> None:
        """With no options, the command first offers any duel that waits for the member."""
        if ctx.in_dm or (member is None and game is None and await self._waiting(ctx)):
            await self.open_menu(ctx)
        else:
            opponent = present_member(member) if member else None
            await ctx.reply(await self._open_or_resume(ctx, game or next(iter(GAMES)), opponent))

    @tap("duel")
    async def open_menu(self, ctx: Context, game: str = "", duel_id: str = "") -> None:
        """On a duel's card, the id is there only so that the card can be found by it."""
        await ctx.reply(await self._menu(ctx, game))

    @tap("duel-game")
    async def choose_game(self, ctx: Context, game: str) -> None:
        await ctx.update(await self._menu(ctx, game))

    @tap("duel-pick")
    async def pick_member(self, ctx: Context, game: str) -> None:
        await ctx.update(await self._open_or_resume(ctx, game, _picked(ctx)))

    @tap("duel-with")
    async def ask_which_game(self, ctx: Context, user_id: int, *name: str) -> None:
        if user_id == ctx.user_id:
            await self.open_menu(ctx)
        else:
            await ctx.reply(which_game(Member(user_id, ":".join(name)), ctx.localizer()))

    @tap("duel-call")
    async def call(self, ctx: Context, game: str, user_id: int, *name: str) -> None:
        opponent = None if user_id == ANYONE else Member(user_id, ":".join(name))
        await ctx.update(await self._open_or_resume(ctx, game, opponent))

    @tap("duel-rematch")
    async def rematch(self, ctx: Context, duel_id: str) -> None:
        duel = await self.duels.get(duel_id)
        if duel.side_of(ctx.user_id) is None or duel.guild_id != ctx.guild_id:
            raise Refused(AloneRefusal.DUEL_NOT_YOURS)
        if (rival := duel.rival_of(ctx.user_id)).user_id == FORGOTTEN:
            raise Refused(AloneRefusal.DUEL_OVER)
        opponent = Member(rival.user_id, rival.name)
        await ctx.reply(await self._open_or_resume(ctx, duel.game, opponent))

    @tap("duel-play")
    async def play(self, ctx: Context, duel_id: str) -> None:
        duel = await self.duels.get(duel_id)
        await ctx.check_ban(duel.guild_id)
        if ctx.interaction.guild_id == duel.guild_id:
            await ctx.enrol()
        elif side := duel.side_of(ctx.user_id):  # by DM, under the name that they have there
            await self.wallets.enrol(duel.guild_id, side.user_id, side.name)
        else:
            raise Refused(AloneRefusal.DUEL_NOT_YOURS)
        stored = await self.duels.play(duel, ctx.user_id)
        ctx.note_answer([duel.challenger.user_id])
        await ctx.reply(await self.screens.of(ctx, stored))

    @tap("duel-decline")
    async def decline(self, ctx: Context, duel_id: str) -> None:
        duel = await self.duels.decline(await self.duels.get(duel_id), ctx.user_id)
        await ctx.show(declined(duel, ctx.localizer()))

    @tap("duel-refuse")
    async def refuse(self, ctx: Context, refuses: bool) -> None:
        await ctx.enrol()
        await self.duels.refuse(ctx.guild_id, ctx.user_id, refuses)
        await ctx.update(await self._menu(ctx))

    async def _waiting(self, ctx: Context) -> list[Duel]:
        """The open duels that the member has yet to finish."""
        duels = await self.duels.open_for(ctx.user_id, ctx.interaction.guild_id)
        return [d for d in duels if (side := d.side_of(ctx.user_id)) and not side.has_finished]

    async def _menu(self, ctx: Context, game: str = "") -> Screen:
        waiting, say = await self._waiting(ctx), ctx.localizer()
        if not ctx.in_dm:
            refuses = await self.repository.duels.is_refusing(ctx.guild_id, ctx.user_id)
            return duel_menu(waiting, ctx.user_id, game or next(iter(GAMES)), refuses, say)
        if not waiting:
            raise Refused(AloneRefusal.NOTHING_TO_RESUME)
        return Screen((say("duel-menu-title"), *waiting_list(waiting, ctx.user_id, say)))

    async def _open_or_resume(self, ctx: Context, game: str, opponent: Member | None) -> Screen:
        """Two members have one duel at a time, so a second challenge finds the open one."""
        wanted, user_id = opponent.id if opponent else ANYONE, ctx.user_id
        opened = await self.duels.open_for(user_id, ctx.guild_id)
        duel = next((d for d in opened if d.rival_of(user_id).user_id == wanted), None)
        is_new, duel = duel is None, duel or await self._open(ctx, game, opponent)
        if (side := duel.side_of(user_id)) and side.has_begun:
            screen = await self.screens.of(ctx, await self.duels.play(duel, user_id))
        else:
            screen = before_playing(duel, user_id, ctx.localizer())
        is_as_asked = is_new or duel.game == game
        return screen if is_as_asked else screen.with_notice(ctx.localizer()("duel-one-at-a-time"))

    async def _open(self, ctx: Context, game: str, opponent: Member | None) -> Duel:
        server = await settings_for_play(ctx, self.repository)
        _check_card_can_be_posted(ctx.interaction)
        challenger = Member(ctx.user_id, (await ctx.enrol()).name)
        where = CardChannel(ctx.guild_id, ctx.channel_id, server.language or ctx.language)
        mentioning = ctx.spending(Cost.MENTION, opponent.id) if opponent else nullcontext()
        with self.sharing.posting(ctx), ctx.spending(Cost.DUEL), mentioning:
            return await self.duels.open(where, game_named(game).key, challenger, opponent)


def _check_card_can_be_posted(interaction: discord.Interaction) -> None:
    """The card is edited for days, which is longer than any interaction's token lasts."""
    if missing := missing_permissions(interaction, new_thread=False):
        raise Refused(AloneRefusal.DUEL_NEEDS_PERMISSIONS, permissions=missing)
    channel = interaction.channel
    is_private = isinstance(channel, discord.Thread) and channel.is_private()
    if is_private or is_locked(interaction):
        raise Refused(AloneRefusal.DUEL_THREAD_CLOSED)


def _picked(ctx: Context) -> Member:
    """Whoever was chosen in a menu of members."""
    data: dict[str, Any] = dict(ctx.interaction.data or {})
    resolved, user_id = data["resolved"], ctx.values[0]
    user, member = resolved["users"][user_id], resolved.get("members", {}).get(user_id)
    name = (member or {}).get("nick") or user.get("global_name") or user["username"]
    if user.get("bot"):
        raise Refused(ClubRefusal.NOT_A_PERSON)
    if member is None:
        raise Refused(ClubRefusal.NOT_IN_SERVER, member=Typed(name))
    return Member(parse_int(user_id), name)
