from dataclasses import replace
from unittest.mock import AsyncMock

import pytest

from bot.club.nights import ranking
from bot.tables import latecomers, play
from bot.tables.formats import drop_in
from bot.tables.service import TableService
from bot.tables.timekeeper import Timekeeper
from bot.tables.turn_clocks import TurnClocks
from cogs.club import duel_cards
from cogs.club.duel_cards import DuelCards
from cogs.club.news import DiscordPublisher
from cogs.messaging import posted
from storage.errors import OutcomeUnknown
from storage.stores import ledger, tables
from tests.simulator.channels import Channels
from tests.simulator.machine import Machine
from tests.simulator.model import Broken
from tests.simulator.simulation import simulate
from tests.storage.databases import empty_database

STEPS = 1_500
SEEDS = range(12)  # any change to the tables changes what a seed meets, so none is relied on


@pytest.fixture
def run(tmp_path):
    async def on_sqlite(seed, steps=STEPS, bad_luck=None):
        async with empty_database("sqlite", tmp_path) as url:
            return await simulate(url, seed, steps, bad_luck)

    return on_sqlite


@pytest.mark.parametrize("kind", ["sqlite", pytest.param("postgres", marks=pytest.mark.soak)])
async def test_evenings_of_bad_luck_break_nothing(kind, tmp_path):
    expected = {
        *("move", "think", "time_out", "leave", "restart_clock", "refused turn_has_passed"),
        *("kill", "gateway drop", "served by the other process", "ended finished"),
        *("database refusal", "database lost commit", "database lost answer"),
        *("freeze", "gateway silence", "clock step", "shift_clock", "landed late"),
        *("night round", "night finished"),
        *("duel played", "duel forfeit", "duel lapsed", "duel declined", "duel mention"),
        *("post unanswered", "post refused", "post found again", "daily-result", "weekly-board"),
        *("open hand", "sit_down", "top_up", "sit_out", "seat taken"),
    }
    for seed in SEEDS:
        if expected:
            async with empty_database(kind, tmp_path) as url:
                bad_luck = None if seed % 2 else 4  # or the rarest trouble can take many seeds
                expected -= (await simulate(url, seed, STEPS, bad_luck)).model.counts.keys()
    assert expected == set()


async def test_a_seed_repeats_on_either_database(database_url, run):
    first, again = await run(1, 150), await simulate(database_url, 1, 150)
    other = await run(2, 150)
    assert first.model.digest.digest() == again.model.digest.digest() != other.model.digest.digest()


def skip_the_version_check(monkeypatch):
    save = tables._write_table

    async def overwrite(tx, write):
        for (version,) in await tx.run("SELECT version FROM tables WHERE id = $1", write.row.id):
            write = replace(write, row=replace(write.row, version=version + 1))
        await save(tx, write)

    monkeypatch.setattr(tables, "_write_table", overwrite)


def post_half_a_transfer(monkeypatch):
    add = ledger._add

    async def forget_the_winner(tx, guild_id, account, amount):
        return await add(tx, guild_id, account, min(amount, 0) if account.table_id else amount)

    async def post(tx, guild_id, transfer, at):
        with monkeypatch.context() as during:
            if transfer.cause == "hand":
                during.setattr(ledger, "_add", forget_the_winner)
            return await ledger.write_transfer(tx, guild_id, transfer, at)

    monkeypatch.setattr(tables, "write_transfer", post)


def skip_the_turn_check(monkeypatch):
    checked = play.move

    def move(draft, user_id, turn, chosen):
        checked(draft, user_id, draft.table.turn, chosen)

    monkeypatch.setattr(play, "move", move)


def acknowledge_an_unknown_outcome(monkeypatch):
    apply = TableService.apply

    async def hope(self, table_id, *step):
        try:
            return await apply(self, table_id, *step)
        except OutcomeUnknown:
            return await self.get(table_id)

    monkeypatch.setattr(TableService, "apply", hope)


def run_the_clock_through_downtime(monkeypatch):
    monkeypatch.setattr(TurnClocks, "last_outage_at", lambda self, table: 0.0)


def sleep_through_a_freeze(monkeypatch):
    monkeypatch.setattr(Timekeeper, "_sleep", lambda self, seconds: self._clock.sleep(seconds))


def trust_the_system_clock(monkeypatch):
    monkeypatch.setattr(Machine, "stepped", lambda self: 0.0)


def never_sweep(monkeypatch):
    async def sweep(self):
        pass

    monkeypatch.setattr(TableService, "sweep", sweep)


def ignore_the_other_process(monkeypatch):
    async def reload(self, table_id):
        pass

    monkeypatch.setattr(TableService, "reload", reload)


def favour_the_last_place(monkeypatch):
    monkeypatch.setattr(ranking, "points_for", lambda place, places: place)


def forget_what_a_guest_has_bought(monkeypatch):
    buy = drop_in._buy
    monkeypatch.setattr(
        drop_in, "_buy", lambda draft, guest, n: buy(draft, replace(guest, bought=0), n)
    )


def take_a_seat_in_mid_hand(monkeypatch):
    ask = latecomers.ask_for_seat

    def at_once(draft, player):
        ask(draft, player)
        latecomers.take_seats(draft)

    monkeypatch.setattr(latecomers, "ask_for_seat", at_once)


def post_without_a_nonce(monkeypatch):
    monkeypatch.setattr(posted, "nonce_for", lambda *occasion: "")


def never_look_for_a_post(monkeypatch):
    monkeypatch.setattr(Channels, "find", AsyncMock(return_value=None))


def never_look_for_a_duels_card(monkeypatch):
    monkeypatch.setattr(DuelCards, "_adopt_unrecorded", AsyncMock())


def never_retry_the_news(monkeypatch):
    publish = DiscordPublisher.publish

    async def once(*args):
        return await publish(*args) or True

    monkeypatch.setattr(DiscordPublisher, "publish", once)


def drop_a_refused_card(monkeypatch):
    monkeypatch.setattr(duel_cards, "REFUSED_DAYS", -1)


def drop_a_failed_mention(monkeypatch):
    mention = DuelCards._mention

    async def once(self, duel, record):
        try:
            await mention(self, duel, record)
        except ConnectionResetError:
            await record.change(mention_id=record.posts.mention_id or 0)

    monkeypatch.setattr(DuelCards, "_mention", once)


@pytest.mark.parametrize(
    ("plant", "complaint"),
    [
        (skip_the_version_check, "overwrote version|UNIQUE constraint failed: hands"),
        (post_half_a_transfer, "the audit found|below zero"),
        (skip_the_turn_check, "applied out of turn"),
        (acknowledge_an_unknown_outcome, "commits=0.* was answered 'done'"),
        (run_the_clock_through_downtime, "ran out of time"),
        (sleep_through_a_freeze, "ran out of time"),
        (trust_the_system_clock, "ran out of time|is overdue"),
        (never_sweep, "has no alarm|is overdue"),
        (favour_the_last_place, "not as recounted"),
        (forget_what_a_guest_has_bought, "other than its records say"),
        (take_a_seat_in_mid_hand, "away wrongly"),
        (never_look_for_a_post, "were doubled"),
        (never_retry_the_news, "were lost"),
        *(
            pytest.param(*planted, marks=pytest.mark.soak)
            for planted in (
                (post_without_a_nonce, "left the channel with"),
                (never_look_for_a_duels_card, "left the channel with|mentioned twice"),
                (drop_a_refused_card, "left the channel with"),
                (drop_a_failed_mention, "lost its mention"),
            )
        ),
        (ignore_the_other_process, "is overdue"),
    ],
)
@pytest.mark.slow
async def test_a_planted_fault_is_found_and_its_seed_given(run, monkeypatch, plant, complaint):
    plant(monkeypatch)
    with pytest.raises(Broken, match=rf"(?s)({complaint}).*--seed \d+ --steps"):
        for seed in SEEDS:
            await run(seed, steps=3_000, bad_luck=4)
