"""A server, with its channels and members."""

from .channels import EVERYONE, PRIVATE_THREAD, TEXT, TextChannel, Thread
from .gateway import Intent
from .members import Member, User
from .snowflakes import timestamp


class Server:
    def __init__(self, discord, name, id, locale):
        self.discord, self.name, self.id, self.locale = discord, name, id, locale
        self.channels, self.members = {}, {}
        self.owner = discord.owner
        self.has_bot = False
        self.blocked_words = set()  # AutoMod refuses a thread whose name has one

    def add_channel(self, name="cards", *, id=None, kind=TEXT):
        return TextChannel(self, name, id, kind)

    def add_member(
        self, who, *, nick=None, locale="en-US", manage_server=False, bot=False, id=None
    ):
        """`who` is a new account's name, or a member of another server."""
        user = who.user if isinstance(who, Member) else User(self.discord, who, id=id, bot=bot)
        member = self.members[user.id] = Member(self, user, nick, locale, manage_server)
        return member

    def add_bot(self):
        self.has_bot = True
        self.emit("GUILD_CREATE", self.payload())

    def remove_bot(self):
        self.emit("GUILD_DELETE", {"id": str(self.id)})
        self.has_bot = False

    def emit(self, event, payload, intent=Intent.GUILDS):
        if self.has_bot:
            payload = payload | {"guild_id": str(self.id)}
            self.discord.gateway.dispatch(self.id, event, payload, intent)

    def payload(self):
        channels = self.channels.values()
        threads = [each for each in channels if isinstance(each, Thread) and not each.archived]
        bot = Member(self, self.discord.bot, None, self.locale, False)
        return {
            "id": str(self.id),
            "name": self.name,
            "owner_id": str(self.owner.id),
            "preferred_locale": self.locale,
            "joined_at": timestamp(self.id),
            "member_count": len(self.members) + 1,
            "roles": [{"id": str(self.id), "name": "@everyone", "permissions": str(EVERYONE)}],
            # Without the privileged intent, the bot is told of no member but itself.
            "members": [bot.payload()],
            "channels": [each.payload() for each in channels if isinstance(each, TextChannel)],
            "threads": [thread.payload() for thread in threads if thread.kind != PRIVATE_THREAD],
            "emojis": [],
            "stickers": [],
            "features": [],
        }
