"""A message that the bot has sent, with what it takes to edit it."""

from dataclasses import dataclass

from cogs.messaging.discord_internals import KeptAttachment
from cogs.messaging.tokens import Token


@dataclass(slots=True)
class SentMessage:
    """`original` says that it is its token's own response, and not a follow-up."""

    channel_id: int
    message_id: int
    token: Token | None = None
    original: bool = False
    ephemeral: bool = False
    picture: KeptAttachment | None = None
