"""What a server's moderators have chosen."""

from dataclasses import dataclass
from zoneinfo import ZoneInfo

from bot import limits
from bot.club.refusals import ClubRefusal
from bot.club.zones import DEFAULT_ZONE
from bot.games.codec import from_json
from bot.games.match import Terms
from bot.locales.refusal import Refused
from bot.locales.text import Text
from storage import Repository

MOST_CHANNELS = 20
MOST_GRANTED = 1_000_000  # as starting chips, or each day
_USUAL = Terms(game="")
_LEAST_ANTES_IN_A_BUY_IN = 10  # when the buy-in is left to us


@dataclass(frozen=True, slots=True)
class ServerSettings:
    """Its fields are the stored format: add with a default, never rename."""

    starting_chips: int = 1_000
    daily_chips: int = 100
    gift_cap: int = 0  # what one member may give in 24 hours; 0 turns gifts off
    min_ante: int = limits.ANTE[0]
    max_ante: int = limits.ANTE[-1]
    min_buy_in: int = limits.BUY_IN[0]
    max_buy_in: int = limits.BUY_IN[-1]
    channels: tuple[int, ...] = ()  # where tables may open; empty for anywhere
    language: str | None = None  # of new tables; None for the host's
    time_zone: str = DEFAULT_ZONE
    organiser_role: int | None = None  # may schedule card nights, as moderators may
    anyone_opens_nights: bool = True  # for now; never for later
    champion_role: int | None = None
    weekly_post: int | None = None  # its channel
    monthly_seasons: bool = False

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def usual_ante(self) -> int:
        return max(self.min_ante, min(_USUAL.ante, self.max_ante, self.max_buy_in))

    @property
    def usual_buy_in(self) -> int:
        wanted = max(_USUAL.buy_in, _LEAST_ANTES_IN_A_BUY_IN * self.usual_ante)
        return max(self.min_buy_in, min(wanted, self.max_buy_in))

    def check(self) -> None:
        """Some table must still be possible."""
        for low, high in (
            ("min_ante", "max_ante"),
            ("min_buy_in", "max_buy_in"),
            ("min_ante", "max_buy_in"),
        ):
            if getattr(self, low) > getattr(self, high):
                raise Refused(
                    ClubRefusal.LIMITS_CROSSED,
                    low=_option(low),
                    least=getattr(self, low),
                    high=_option(high),
                    most=getattr(self, high),
                )
        if len(self.channels) > MOST_CHANNELS:
            raise Refused(ClubRefusal.TOO_MANY_CHANNELS, most=MOST_CHANNELS)

    def check_stakes(self, terms: Terms) -> None:
        for option, value, least, most in (
            ("ante", terms.ante, self.min_ante, self.max_ante),
            ("buy_in", terms.buy_in, self.min_buy_in, self.max_buy_in),
        ):
            if not least <= value <= most:
                raise Refused(
                    ClubRefusal.STAKE_NOT_ALLOWED, option=_option(option), least=least, most=most
                )

    def check_channel(self, surroundings: tuple[int, ...]) -> None:
        """It is enough that the channel, or the category that it is in, is listed."""
        if self.channels and not set(surroundings) & set(self.channels):
            listed = tuple(f"<#{channel}>" for channel in self.channels)
            raise Refused(ClubRefusal.CHANNEL_NOT_ALLOWED, channels=listed)


def parse_settings(stored: str) -> ServerSettings:
    return from_json(stored, ServerSettings)


async def settings_of(repository: Repository, guild_id: int) -> ServerSettings:
    return parse_settings(await repository.servers.settings(guild_id))


async def zone_of(repository: Repository, guild_id: int) -> ZoneInfo:
    return (await settings_of(repository, guild_id)).zone


def _option(name: str) -> Text:
    return Text(f"option-{name.replace('_', '-')}")
