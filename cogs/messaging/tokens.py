"""Interaction tokens. Requests made with one are exempt from Discord's global rate limit."""

from collections.abc import MutableMapping
from dataclasses import dataclass

import discord

from cogs.messaging.network import UnreadableReply, is_dead_token, is_refusal

TOKEN_SECONDS = 14.5 * 60
# In a row. Refusals count towards a ban of the bot's address.
REFUSALS_TO_DROP = 3


@dataclass(slots=True)
class Token:
    interaction: discord.Interaction
    expires: float  # by `Clock.steady`, since Discord does not care how our clock is set
    limited_until: float = 0
    is_stuck: bool = False  # behind a request that hangs: discord.py sends a token's one by one
    refusals: int = 0

    def note_failure(self, error: BaseException, now: float) -> None:
        if isinstance(error, discord.RateLimited):
            self.limited_until = now + error.retry_after
        self.refusals += is_refusal(error) or isinstance(error, UnreadableReply)
        if is_dead_token(error) or self.refusals >= REFUSALS_TO_DROP:
            self.expires = 0

    @property
    def may_attach(self) -> bool:
        in_dm = self.interaction.guild_id is None
        return in_dm or self.interaction.app_permissions.attach_files


# By table: the token of the latest interaction that was answered in its channel.
LatestTokens = MutableMapping[str, Token]
