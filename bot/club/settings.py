"""What a server's moderators have chosen."""

from dataclasses import asdict, dataclass, field, replace
from zoneinfo import ZoneInfo

from bot import limits
from bot.club.refusals import ClubRefusal
from bot.club.zones import DEFAULT_ZONE
from bot.games.catalog import GAMES
from bot.games.codec import from_json
from bot.games.match import Terms
from bot.games.options import OptionValue, OptionValues
from bot.locales.refusal import Refused
from bot.locales.text import Text
from bot.tables.refusals import TableRefusal
from storage import Repository
from storage.drivers.database import Transaction
from storage.stores.servers import read_settings

MOST_CHANNELS = 20
NOWHERE = (0,)  # `channels` after the last is deleted, as an empty tuple means anywhere
MOST_GRANTED = 1_000_000  # the limit on starting chips, and on daily chips
_USUAL = Terms(game="")
_LEAST_ANTES_IN_A_BUY_IN = 10  # when the server has set no default buy-in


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
    threads: bool = False
    default_ante: int | None = None
    default_buy_in: int | None = None
    default_rounds: int | None = None
    default_turn_seconds: int | None = None
    house_rules: dict[str, OptionValues] = field(default_factory=dict)  # by game
    time_zone: str = DEFAULT_ZONE
    organiser_role: int | None = None  # may schedule card nights, as moderators may
    anyone_opens_nights: bool = True  # nights that start now, never scheduled ones
    champion_role: int | None = None
    news_channel: int | None = None
    posts_daily: bool = True
    posts_weekly: bool = True
    weekly_post: int | None = None  # its channel, if that is not the one for news
    monthly_seasons: bool = False

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def usual_ante(self) -> int:
        wanted = self.default_ante or min(_USUAL.ante, self.default_buy_in or _USUAL.ante)
        return max(self.min_ante, min(wanted, self.max_ante, self.max_buy_in))

    @property
    def usual_buy_in(self) -> int:
        wanted = self.default_buy_in or max(
            _USUAL.buy_in, _LEAST_ANTES_IN_A_BUY_IN * self.usual_ante
        )
        return max(self.min_buy_in, min(wanted, self.max_buy_in))

    def with_house_rule(self, game: str, name: str, value: OptionValue) -> "ServerSettings":
        """Set one house rule. Choosing a named set of rules replaces all of that game's."""
        rules = GAMES[game].resolve_options(self.house_rules.get(game, {}), {name: value})
        others = {key: values for key, values in self.house_rules.items() if key != game}
        is_usual = rules == GAMES[game].resolve_options()
        return replace(self, house_rules=others if is_usual else others | {game: rules})

    def without_game_defaults(self) -> "ServerSettings":
        return replace(
            self,
            default_ante=None,
            default_buy_in=None,
            default_rounds=None,
            default_turn_seconds=None,
            house_rules={},
        )

    def changes_from(self, before: "ServerSettings") -> dict[str, object]:
        return {name: now for name, now in asdict(self).items() if now != getattr(before, name)}

    def check(self) -> None:
        """Refuse settings under which no table could open, or that list too many channels."""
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
        if self.usual_buy_in < self.usual_ante:
            raise Refused(TableRefusal.BUY_IN_BELOW_ANTE, ante=self.usual_ante)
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

    def why_not_in(self, channel_ancestry: tuple[int, ...]) -> Text | None:
        try:
            self.check_channel(channel_ancestry)
        except Refused as refused:
            return refused.text
        return None

    def check_channel(self, channel_ancestry: tuple[int, ...]) -> None:
        """It is enough that the channel, or the category that it is in, is listed."""
        if self.channels == NOWHERE:
            raise Refused(ClubRefusal.NO_CHANNEL_LEFT)
        if self.channels and not set(channel_ancestry) & set(self.channels):
            listed = tuple(f"<#{channel}>" for channel in self.channels)
            raise Refused(ClubRefusal.CHANNEL_NOT_ALLOWED, channels=listed)


async def settings_of(repository: Repository, guild_id: int) -> ServerSettings:
    return from_json(await repository.servers.settings(guild_id), ServerSettings)


async def settings_in(tx: Transaction, guild_id: int) -> ServerSettings:
    return from_json(await read_settings(tx, guild_id), ServerSettings)


async def zone_of(repository: Repository, guild_id: int) -> ZoneInfo:
    return (await settings_of(repository, guild_id)).zone


def _option(name: str) -> Text:
    return Text(f"option-{name.replace('_', '-')}")
