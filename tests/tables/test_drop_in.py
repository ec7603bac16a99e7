"""Open tables: who is dealt in and where, and whose chips are whose."""

import json
import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest

from bot.club.history import PastGame
from bot.club.privacy import forget, personal_facts
from bot.club.tallies import tallies_of
from bot.club.wallets import Member
from bot.games.catalog import GAMES
from bot.games.match import Terms
from bot.games.verify import Flaw, Verifier
from bot.locales.refusal import Refused
from bot.tables import guests, play, schedule
from bot.tables.draft import Draft, holdings
from bot.tables.formats import drop_in
from bot.tables.formats.drop_in import DropInFormat
from bot.tables.pace import Pace
from bot.tables.schedule import Chore, do_chore, next_due
from bot.tables.table import Ending, GuestStatus, Player, Table, TableSettings
from storage.records import AccountKind
from storage.stores.boards import ALL
from tests import shuffle_checker
from tests.harness import GUILD, outcome, tables_holding

CROWD = [Member(9_000_001 + n, f"Guest{n}x") for n in range(9)]


def settings_for(game, **terms):
    return TableSettings(Terms(game, rounds=0, **terms), GAMES[game].decks[0], drop_in=True)


class Evening:
    """The steps alone, with no database."""

    def __init__(self, seed, game, **terms):
        self.rng, self.now, self.records = random.Random(seed), 0.0, []
        secret = self.rng.randbytes(32).hex()
        self.table = Table("t", 1, 1, settings_for(game, **terms), 1, secret, 0.0)
        self.ledger, self.won = Counter(), Counter()

    def do(self, step, *args):
        self.now += 2
        draft = Draft(self.table, self.now)
        step(draft, *args)
        self.table = replace(draft.table, version=self.table.version + 1)
        self.records += [json.loads(hand.record) for hand in draft.hands]
        for transfer in draft.transfers:
            assert sum(transfer.entries.values()) == 0
            self.ledger.update(transfer.entries)
        for score in draft.scores:
            assert (score.games, score.wins) == (0, 0)
            self.won[score.user_id] += score.net
        held = {a: n for a, n in self.ledger.items() if n and a.kind is not AccountKind.WALLET}
        assert held == holdings(self.table)

    def sit(self, *user_ids):
        for user_id in user_ids:
            self.do(drop_in.deal_in, Player(user_id, nonce=str(user_id)))

    @property
    def due(self):
        return next_due(self.table, Pace())

    def go_on(self):
        table = self.table
        if (seat := table.to_act) is None or not self.due.chore.waits_for_people:
            self.do(do_chore, table.version, self.due.chore)
        else:
            move = table.game.decide("random", table.match.view(seat), self.rng)
            self.do(play.move, table.players[seat].user_id, table.turn, move)

    def play_a_hand(self):
        played = len(self.records)
        while len(self.records) == played:
            self.go_on()

    @property
    def from_the_dealer(self):
        ids, dealer = [player.user_id for player in self.table.players], self.table.match.dealer
        return ids[dealer:] + ids[:dealer]

    @property
    def revealed(self):
        return [record | {"secret": self.table.secret} for record in self.records]


@pytest.mark.parametrize("seed", range(12))
def test_whoever_comes_and_goes_is_seated_by_the_rules_and_paid_to_the_chip(seed):
    game = GAMES[sorted(GAMES)[seed % 2]]
    carrying = {"penalties": "next_pot"} if seed % 4 == 0 else {}
    evening = Evening(seed, game.key, buy_in=40, switches=carrying)
    rng, line, circle, reseatings = evening.rng, [], [], 0
    evening.sit(1)
    line.append(1)  # of those who have asked and hold no seat
    while evening.table.is_active and len(evening.records) < 25:
        before, user_id = evening.table, rng.randint(1, 9)
        if guests.lacks_players(before) or rng.random() < 0.25:
            with suppress(Refused):
                action = rng.choice(("sit", "sit", "sit", "top up", "sit out", "leave"))
                if action == "sit":
                    evening.sit(user_id)
                    if guests.seat_held(evening.table, evening.table.guest(user_id)) is None:
                        line.append(user_id)
                elif action == "top up" and (guest := before.guest(user_id)):
                    if guests.chips_of(before, guest):
                        evening.do(drop_in.top_up, user_id, 1000)
                        assert guests.chips_of(evening.table, evening.table.guest(user_id)) == 40
                else:
                    evening.do(drop_in.sit_out if action == "sit out" else play.leave, user_id)
                    line = [other for other in line if other != user_id]
            continue
        evening.go_on()
        table = evening.table
        if not table.is_active or (before.match and before.match.number == table.match.number):
            continue
        now = evening.from_the_dealer
        holders = [g for g in before.seated_guests if guests.seat_held(before, g) is not None]
        kept = {
            g.player.user_id
            for g in holders
            if g.wish is GuestStatus.PLAYING and guests.chips_of(before, g)
        }
        admitted, line = (
            line[: game.most_players - len(kept)],
            line[game.most_players - len(kept) :],
        )
        assert set(now) == kept | set(admitted) and len(now) >= 2
        if circle:
            newcomers = [user_id for user_id in admitted if user_id not in circle]
            stayers = [other for other in circle[1:] + circle[:1] if other in now]
            if game.key == "julepe":
                assert now == newcomers + stayers
            else:
                assert now[1:] + now[:1] == newcomers + stayers[1:] + stayers[:1]
            reseatings += bool(newcomers)
        circle = now
    assert reseatings
    if evening.table.is_active:
        evening.do(DropInFormat().close, Ending.IDLE)
    for guest in evening.table.guests:
        user_id = guest.player.user_id
        in_wallet = sum(n for account, n in evening.ledger.items() if account.owner == user_id)
        assert in_wallet == evening.won[user_id] == guests.net_of(evening.table, guest)
    verifier = Verifier()
    for record in evening.revealed:
        verifier.check(record)
    assert shuffle_checker.first_difference(evening.revealed) is None


def test_a_second_tap_on_the_last_move_neither_tops_up_nor_sits_out():
    evening = Evening(1, "poker-roulette")
    evening.sit(1, 2)
    evening.play_a_hand()
    table = evening.table
    [last] = [p for p in table.players if p.tapped and p.tapped.at == table.since]
    for step, *args in ((drop_in.sit_out,), (drop_in.top_up, 1000)):
        with pytest.raises(Refused, match="turn_has_passed"):
            step(Draft(table, table.since + 0.5), last.user_id, *args)


def test_a_newcomer_who_is_spared_the_deal_fails_verification():
    evening = Evening(1, "julepe", buy_in=1000)
    evening.sit(1, 2)
    evening.play_a_hand()
    evening.sit(3)
    evening.play_a_hand()
    first, second = evening.revealed
    verifier = Verifier()
    verifier.check(first)
    with pytest.raises(Refused) as refusal:
        verifier.check(second | {"guests": second["guests"][1:] + second["guests"][:1]})
    assert refusal.value.reason is Flaw.RECORD_SEATING


def test_poker_seated_as_by_earlier_releases_verifies_only_as_such(monkeypatch):
    monkeypatch.setattr(drop_in, "newcomers_act_first", lambda game: False)
    evening = Evening(1, "poker-roulette", switches={"betting": False})
    for user_ids in ((1, 2), (3,)):
        evening.sit(*user_ids)
        evening.play_a_hand()
    assert evening.from_the_dealer[0] == 3
    first, second = evening.revealed
    del second["newcomers"]
    for verifier in (verifiers := (Verifier(), Verifier())):
        verifier.check(first)
    verifiers[0].check(second)
    with pytest.raises(Refused, match="record_seating"):
        verifiers[1].check(second | {"newcomers": "act_first"})


def test_a_lone_player_waits_a_quarter_of_an_hour_and_a_carried_pot_goes_back_to_its_payers():
    evening = Evening(3, "julepe", buy_in=1000, switches={"penalties": "next_pot"})
    evening.sit(1, 2, 3)
    while not (evening.records and evening.records[-1]["carried_after"]):
        evening.play_a_hand()
    match, players = evening.table.match, evening.table.players
    payer = players[match.carried_by.index(max(match.carried_by))].user_id
    others = sorted({1, 2, 3} - {payer})
    evening.do(play.leave, payer)
    evening.do(drop_in.sit_out, others[0])
    assert evening.due == schedule.Due(Chore.CLOSE_LOBBY, evening.now + 900)
    before = evening.ledger.copy()
    evening.go_on()
    [wallet] = [a for a in before if a.kind is AccountKind.WALLET and a.owner == payer]
    assert evening.ledger[wallet] - before[wallet] == max(match.carried_by)


def test_whoever_is_away_sits_out_and_is_cashed_out_after_a_quarter_of_an_hour():
    evening = Evening(2, "poker-roulette", buy_in=10_000, ante=1)
    evening.sit(1, 2, 3)
    while evening.table.guest(3).wish is GuestStatus.PLAYING:
        table = evening.table
        if table.to_act is None:
            evening.go_on()
        elif table.to_act == table.seat_of(3):
            evening.do(do_chore, table.version, Chore.TIME_OUT)
        else:
            move = table.game.rules.safe_move(table.match.view(table.to_act))
            evening.do(play.move, table.players[table.to_act].user_id, table.turn, move)
    assert len(evening.records) == 2
    evening.now += 900
    evening.go_on()
    assert not evening.table.is_present(3) and sorted(evening.from_the_dealer) == [1, 2]


def test_a_table_with_nothing_to_decide_does_not_deal_for_ever(monkeypatch):
    monkeypatch.setattr(drop_in, "UNATTENDED_HANDS", 3)
    evening = Evening(1, "poker-roulette", switches={"betting": False})
    evening.sit(1, 2)
    while evening.table.is_active:
        evening.go_on()
    assert (len(evening.records), evening.table.ending) == (3, Ending.IDLE)


async def sit(club, table, member):
    await club.enrol(member)
    player = Player(member.id, member.name, nonce=str(club.rng.getrandbits(40)))
    if table is None:
        return await club.tables.open(GUILD, 5, settings_for("julepe", ante=1), player)
    return await club.tables.apply(table.id, drop_in.deal_in, player)


async def finish_hand(club, table, number):
    def is_done(table):
        return table.match and table.match.number == number and table.match.settled

    return await club.play_on(table.id, is_done)


async def test_history_statistics_export_and_erasure_follow_a_member_from_seat_to_seat(club):
    ana, bo, cy = CROWD[:3]
    table = await finish_hand(club, await sit(club, await sit(club, None, ana), bo), 1)
    table = await finish_hand(club, await sit(club, table, cy), 3)
    club.clock.time += 5
    await club.tables.apply(table.id, play.leave, ana.id)
    table = await finish_hand(club, table, 5)
    for member in (bo, cy):
        table = await club.tables.apply(table.id, play.leave, member.id)
    assert table.ending is Ending.DESERTED

    game = await PastGame.of(club.repo, GUILD, cy.id, table.id)
    records = [json.loads(line) async for line in game.lines(("A", "B", "C"))]
    assert [sorted(record["names"]) for record in records[::2]] == [
        ["A", "B"],
        list("ABC"),
        ["B", "C"],
    ]
    assert game.first_hand == 2 and (await game.replay(1)).cards == ()
    for record in records[1:]:
        own = GAMES["julepe"].records.own_cards(record, record["names"].index("C"))[0]
        assert (await game.replay(record["hand"])).cards == own
    net = await club.wallet(cy) - 1000
    [tally] = await tallies_of(club.repo, cy.id, [game.played])
    assert (tally.net, game.played.net, tally.figures["hands"]) == (net, net, 4)
    standing = (await club.repo.rankings.standings(GUILD, cy.id, False))[ALL]
    assert (standing.net, standing.wins) == (net, 0)

    facts = [json.loads(line) async for line in personal_facts(club.repo, ana.id)]
    moves = [fact for fact in facts if fact["kind"] == "move"]
    assert {(move["hand"], move["guest"]) for move in moves} == {(1, 0), (2, 0), (3, 0)}
    await forget(club.repo, ana.id, club.clock.now())
    assert await tables_holding(club.repo, ana.id, ana.name) == set()
    assert (await (await PastGame.of(club.repo, GUILD, cy.id, table.id)).replay(5)).cards == own


async def test_a_void_gives_back_the_chips_of_those_who_queue_and_sit_out(club):
    table = None
    for member in CROWD:
        table = await sit(club, table, member)
    table = await club.play_on(table.id, lambda table: table.match)
    await club.tables.apply(table.id, drop_in.sit_out, CROWD[7].id)
    assert [guest.number for guest in guests.queue(await club.tables.get(table.id))] == [6, 8]
    in_hand = club.tables.apply(table.id, drop_in.top_up, CROWD[0].id, 900)
    assert await outcome(in_hand) == "top_up_between_hands"
    await club.tables.void(table.id)
    assert await club.balances(CROWD) == [1000] * 9


async def test_nobody_sits_down_without_the_buy_in(club):
    table = await sit(club, None, CROWD[0])
    await club.enrol(CROWD[1])
    await club.moderator().take(CROWD[1], "950")
    assert await outcome(sit(club, table, CROWD[1])) == "cannot_afford"
    assert len((await club.tables.get(table.id)).guests) == 1
