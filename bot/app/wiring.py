"""Builds every part of the bot, and gives each the collaborators that it uses."""

import math
from dataclasses import dataclass, field
from functools import partial

import discord
from cachetools import TTLCache
from discord.ext import commands

from bot.app.recovery import TableRecovery
from bot.clock import Clock, SystemClock
from bot.club.alone.attempts import Attempts
from bot.club.alone.daily import Challenges
from bot.club.alone.duels import Duels
from bot.club.bans import Bans
from bot.club.budget import Budget
from bot.club.coach import Coach
from bot.club.daily_reminders import DailyReminders
from bot.club.grants import CONFIRM_SECONDS, UnconfirmedGrants
from bot.club.jobs import JobQueue
from bot.club.nights.keeper import NightKeeper
from bot.club.nights.logbook import NightLogbook
from bot.club.nights.service import NightService
from bot.club.rating.recording import rate_table
from bot.club.routines.keeper import RoutineKeeper
from bot.club.tallies import TallyCounter
from bot.club.wallets import Wallets
from bot.tables.logbook import TableLogbook
from bot.tables.pace import Pace
from bot.tables.service import TableService
from bot.tables.timekeeper import Timekeeper
from bot.tasks import BackgroundTasks
from cogs.club.admin import AdminCog
from cogs.club.admin.notices import ModeratorNotices
from cogs.club.admin.pages import SettingsPagesCog
from cogs.club.allowed_channels import AllowedChannelsCog
from cogs.club.attempt_screens import AttemptScreens
from cogs.club.attempts import AttemptsCog
from cogs.club.card import ClubCardCog
from cogs.club.challenge import ChallengeCog
from cogs.club.chips import ChipsCog
from cogs.club.coach import CoachCog
from cogs.club.comparing import ComparingCog
from cogs.club.daily import DailyCog, send_reminder
from cogs.club.duel_cards import DuelCards
from cogs.club.duels import DuelsCog
from cogs.club.history import HistoryCog
from cogs.club.news import DiscordPublisher
from cogs.club.privacy import PrivacyCog
from cogs.club.rating import RatingCog
from cogs.club.retention import RetentionCog
from cogs.club.sharing import Sharing
from cogs.club.standing import StandingCog
from cogs.drop_in import DropInCog
from cogs.finding import FindingCog
from cogs.gateway import GatewayCog
from cogs.guide import GuideCog
from cogs.hosting.cog import HostingCog
from cogs.interaction.door import Door
from cogs.interaction.router import Router
from cogs.interaction.taps import Taps
from cogs.live.abandoned import AbandonedTables
from cogs.live.chatter import Chatter
from cogs.live.closed_threads import ClosedThreads
from cogs.live.join_cards import JoinCards
from cogs.live.live_panels import LivePanels
from cogs.live.mentions import Mentions
from cogs.live.panels import PanelMessages
from cogs.live.reminders import Reminders
from cogs.live.table_messages import TableMessages
from cogs.messaging.heartbeats import Heartbeats
from cogs.messaging.messenger import Messenger
from cogs.messaging.payloads import Uploader
from cogs.messaging.scheduler import RedrawScheduler
from cogs.messaging.suit_emoji import SuitEmoji
from cogs.messaging.threads import Threads
from cogs.messaging.throttle import Throttle
from cogs.messaging.tokens import TOKEN_SECONDS, Token
from cogs.messaging.uplink import Uplink
from cogs.nights.attendance import note_attendance
from cogs.nights.buttons import NightButtonsCog
from cogs.nights.cards import NightCards
from cogs.nights.gateway import NightGatewayCog
from cogs.nights.opening import NightOpeningCog
from cogs.nights.venue import DiscordVenue
from cogs.opening import OpeningCog
from cogs.playing import PlayingCog
from cogs.preferences import PreferencesCog
from cogs.results import ResultsCog
from cogs.seating import SeatingCog
from storage import Repository


@dataclass(frozen=True, slots=True)
class Overrides:
    """What the demo and the tests swap for versions of their own."""

    clock: Clock = field(default_factory=SystemClock)
    pace: Pace = field(default_factory=Pace)
    throttle: Throttle = field(default_factory=Throttle)


class Services:
    """Holds every part of the bot. Only `bot.app` sees it: a part is given just what it uses."""

    def __init__(
        self, client: discord.AutoShardedClient, repository: Repository, overrides: Overrides
    ) -> None:
        self.repository = repository
        self.clock = clock = overrides.clock
        self.throttle = overrides.throttle
        self.tasks = BackgroundTasks(clock)

        self.jobs = JobQueue()
        self.tally_counter = TallyCounter(repository, self.tasks)
        self.coach = Coach(repository, clock)
        self.attempts = Attempts(repository, clock)
        self.challenges = Challenges(self.attempts)
        self.duels = Duels(self.attempts)
        self.wallets = Wallets(repository, clock)
        self.tables = tables = TableService(repository, clock, overrides.pace)
        tables.on_closing = rate_table
        self.heartbeats = Heartbeats(client)
        self.timekeeper = Timekeeper(tables, self.heartbeats.hear_from)

        self.recovery = TableRecovery(
            tables, self.timekeeper, self.throttle, self.tasks, client.get_guild
        )
        self.uplink = uplink = Uplink()
        self.scheduler = RedrawScheduler(self.tasks, uplink, lambda: bool(self.router.in_progress))
        self.suit_emoji = suit_emoji = SuitEmoji()
        self.uploader = Uploader(uplink)
        self.messenger = Messenger(client, self.tasks, self.uploader, self.throttle)
        self.threads = Threads(self.messenger, clock)
        self.latest_tokens = TTLCache[str, Token](math.inf, TOKEN_SECONDS, clock.steady)

        self.door = Door(Bans(repository, clock), Budget(clock))
        tables.paying_for_mentions = self.door.budget.paying_for
        self.taps = Taps()
        self.router: Router = Router(
            self.tasks,
            repository.members,
            self.wallets,
            self.door,
            tables.outages,
            self.uploader,
            suit_emoji,
            self.latest_tokens,
        )

        self.table_messages = TableMessages(
            repository.posts,
            self.messenger,
            self.latest_tokens,
            suit_emoji,
            self.scheduler,
            self.timekeeper.channel_lost,
        )
        self.reminders = Reminders(
            self.timekeeper,
            repository.posts,
            self.table_messages,
            self.messenger,
            self.latest_tokens,
            self.scheduler,
        )
        self.chatter = Chatter()
        self.live_panels = LivePanels(
            tables,
            repository.posts,
            self.messenger,
            suit_emoji,
            self.reminders,
            self.chatter,
            self.scheduler,
        )
        self.table_messages.on_reposted.append(self.live_panels.follow_table)
        self.panels = PanelMessages(
            tables,
            self.live_panels,
            repository.posts,
            repository.members,
            self.messenger,
            suit_emoji,
            self.scheduler,
        )
        abandoned = AbandonedTables(repository.posts, self.tasks)
        mentions = Mentions(tables, self.messenger, self.scheduler)
        join_cards = JoinCards(repository.posts, self.messenger, self.scheduler)
        following = (self.table_messages, self.reminders, self.panels, mentions, join_cards)
        tables.listeners.changed += [part.on_change for part in following]
        tables.listeners.changed.append(TableLogbook(overrides.pace).on_change)
        self.closed_threads = ClosedThreads(client, tables, self.messenger, self.tasks)
        tables.listeners.changed.append(self.closed_threads.on_change)
        tables.listeners.closed += [abandoned.on_closed, self.tally_counter.on_closed]
        self.router.after_answer += [self.reminders.note_interaction, abandoned.tell]

        self.router.after_answer.append(partial(note_attendance, tables))
        self.nights = nights = NightService(repository, clock)
        NightLogbook(nights, self.tasks)
        venue = DiscordVenue(client, repository, self.messenger, self.threads)
        self.night_keeper = keeper = NightKeeper(nights, tables, venue)
        self.night_cards = NightCards(
            nights, tables, repository.nights, self.messenger, self.scheduler, keeper.channel_lost
        )

        self.duel_cards = DuelCards(
            self.duels, repository.duels, self.messenger, self.tasks, lambda: tables.shards
        )
        self.attempts.on_duel_change.append(self.duel_cards.worker.wake)

        publisher = DiscordPublisher(client, self.messenger)
        self.routine_keeper = RoutineKeeper(repository, publisher, self.tasks)
        remind = partial(send_reminder, client, self.messenger)
        self.daily_reminders = DailyReminders(repository, remind, self.tasks)
        self.allowed_channels = AllowedChannelsCog(client, repository, self.tasks)
        self.retention = RetentionCog(client, repository.servers, clock, tables, self.tasks)

    def cogs(self, client: commands.AutoShardedBot) -> list[commands.Cog]:
        repository, clock, tables = self.repository, self.clock, self.tables
        table_messages, panels = self.table_messages, self.panels
        sharing = Sharing(repository, clock)
        notices = ModeratorNotices(self.messenger, self.tasks)
        attempt_screens = AttemptScreens(self.attempts, self.challenges, self.duels)
        grants = UnconfirmedGrants(math.inf, CONFIRM_SECONDS, clock.now)
        return [
            GatewayCog(
                client,
                self.taps,
                tables,
                self.timekeeper,
                table_messages,
                self.reminders,
                self.chatter,
            ),
            OpeningCog(tables, client.tree, repository, self.threads, table_messages, panels),
            self.closed_threads,
            SeatingCog(tables, table_messages, panels),
            HostingCog(tables, repository, table_messages),
            DropInCog(tables, table_messages, panels),
            FindingCog(tables, repository, panels),
            PlayingCog(tables, panels, repository.members),
            ResultsCog(tables, panels, repository.history),
            PreferencesCog(tables, panels, repository.members),
            NightOpeningCog(repository, clock, tables.pace, self.nights, self.night_cards),
            NightButtonsCog(repository, clock, self.nights, self.night_cards),
            NightGatewayCog(self.nights, self.night_keeper, self.night_cards),
            GuideCog(tables, panels),
            ClubCardCog(repository, clock, self.messenger, self.routine_keeper, self.door),
            SettingsPagesCog(repository, clock, self.routine_keeper),
            DailyCog(repository, clock, self.daily_reminders, self.messenger),
            ChipsCog(repository, self.wallets),
            StandingCog(repository, clock, sharing),
            RatingCog(repository.ratings),
            HistoryCog(repository, clock, self.jobs, sharing),
            CoachCog(repository, self.coach, self.jobs),
            AdminCog(
                repository,
                clock,
                tables,
                self.jobs,
                grants,
                self.routine_keeper,
                self.nights,
                notices,
                self.duels,
                self.door.bans,
            ),
            AttemptsCog(self.attempts, self.challenges, attempt_screens, self.coach, self.jobs),
            ChallengeCog(self.challenges, attempt_screens, sharing),
            DuelsCog(repository, self.wallets, self.duels, attempt_screens, sharing),
            ComparingCog(self.attempts, sharing),
            PrivacyCog(repository, clock, self.jobs, tables, self.attempts),
            self.allowed_channels,
            self.retention,
        ]

    async def close(self) -> None:
        """Taps under way get their answers first. Everything else resumes from what is stored."""
        if self.router.is_closing:
            return
        await self.router.close()
        await self.night_keeper.close()
        await self.timekeeper.close()
        await self.tasks.close()
        self.messenger.close()
