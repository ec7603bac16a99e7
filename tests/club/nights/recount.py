"""A night's standings, worked out again from its hand records by the written rules alone.

It imports nothing of the bot. Besides the records it is told who sat where, who got up before the
end, who ever tapped, and how many hands each game was to last, since a record says
none of that.
"""

import json
from collections import Counter, defaultdict
from fractions import Fraction


def game_result(records, leavers, length):
    """Each seat's merit, the greater the better, and its net chips."""
    seats, buy_in = range(len(records[0]["stacks"])), records[0]["stacks"][0]
    last_hand = {s: max(r["hand"] for r in records if r["stacks"][s]) for s in seats}
    chips, paid_in = {}, Counter()
    for record in records:
        dealt = [seat for seat in seats if record["stacks"][seat]]
        chips |= {seat: record["stacks_after"][seat] for seat in dealt}
        paid_in.update({seat: record["stacks"][seat] - chips[seat] for seat in dealt})
        if not record["carried_after"]:
            paid_in.clear()
        for seat in leavers:
            if last_hand[seat] == record["hand"] <= length and _dodges_a_deal(
                records, record, seat
            ):
                forfeit = min(2 * record["options"]["ante"], chips[seat])
                chips[seat] -= forfeit
                paid_in[seat] += forfeit
    stayed = [seat for seat in seats if chips[seat] and seat not in leavers]
    for seat, share in paid_in.items():
        chips[stayed[0] if len(stayed) == 1 else seat] += share
    merits = [
        (1 if seat in leavers else 2, chips[seat]) if chips[seat] else (0, last_hand[seat])
        for seat in seats
    ]
    return merits, [chips[seat] - buy_in for seat in seats]


def _dodges_a_deal(records, record, seat):
    size, hand = len(record["stacks"]), record["hand"]
    this_round = records[(hand - 1) // size * size : hand]
    clockwise = ((record["dealer"] + step) % size for step in range(1, size + 1))
    coming = [other for other in clockwise if record["stacks_after"][other]][: -hand % size]
    has_dealt = any(each["dealer"] == seat for each in this_round)
    return record["game"] == "julepe" and seat in coming and not has_dealt


def standings(games, signed_up, entry, tapped):
    """`games` are each table's members, records, leavers and length. Gives place, points, prize."""
    points, nets = defaultdict(Fraction), defaultdict(int)
    for members, records, leavers, length in games:
        level = [0] * len(members)
        merits, won = game_result(records, leavers, length) if records else (level, level)
        for member, own, net in zip(members, merits, won, strict=True):
            beaten = sum(2 * (own > other) + (own == other) for other in merits) - 1
            points[member] += Fraction(50 * beaten, len(members) - 1)
            nets[member] += net
    score = {member: (member in tapped, points[member], nets[member]) for member in signed_up}
    place = {m: 1 + sum(other > score[m] for other in score.values()) for m in signed_up}
    pool = entry * len(signed_up)
    purse = {1: 50, 2: 30, 3: 20} if len(signed_up) >= 5 else {1: 100}
    for unclaimed in [each for each in purse if each > len(tapped)]:
        purse[1] += purse.pop(unclaimed)
    exact = {}
    for member in signed_up:
        equals = list(place.values()).count(place[member])
        percent = sum(purse.get(place[member] + n, 0) for n in range(equals))
        exact[member] = Fraction(pool * percent, 100 * equals)
    prize = {member: int(share) for member, share in exact.items()}
    for member in signed_up:
        if sum(prize.values()) < pool and exact[member] != prize[member]:
            prize[member] += 1
    shown = {member: float(points[member]) for member in tapped}  # a no-show has none
    return {member: (place[member], shown.get(member), prize[member]) for member in signed_up}


def _never_tapped(player):
    return not (player.get("attended") or player["tapped"])


async def recounted_and_stored(fetch, night_id, only=None):
    """Both sets of standings, by member. `fetch` runs a query on the bot's database.

    `only` lists the tables that count, if a round was given up half played.
    """
    entrants = await fetch(
        """SELECT user_id, fee, place, points, prize FROM night_entrants
           WHERE night_id = $1 ORDER BY number""",
        night_id,
    )
    games, tapped = [], set()
    for (table_id,) in await fetch(
        "SELECT table_id FROM night_tables WHERE night_id = $1", night_id
    ):
        if only is not None and table_id not in only:
            continue
        seats = await fetch("SELECT user_id FROM seats WHERE table_id = $1 ORDER BY seat", table_id)
        hands = await fetch(
            "SELECT record FROM hands WHERE table_id = $1 ORDER BY number", table_id
        )
        [(stored,)] = await fetch("SELECT snapshot FROM tables WHERE id = $1", table_id)
        table = json.loads(stored).get("table", {"players": [], "match": {"length": 0}})
        leavers = [seat for seat, each in enumerate(table["players"]) if each["presence"] == "gone"]
        members, records = [user for (user,) in seats], [json.loads(line) for (line,) in hands]
        players = zip(members, table["players"], strict=False)
        tapped |= set(members) - {member for member, player in players if _never_tapped(player)}
        games.append((members, records, leavers, table["match"]["length"]))
    recounted = standings(games, [row[0] for row in entrants], entrants[0][1], tapped)
    return recounted, {user_id: tuple(result) for user_id, _, *result in entrants}
