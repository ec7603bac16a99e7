"""Playing practice, the daily deals and duels through the real cogs."""

import re

STAYING = (":discard:", ":call:", ":check:")
ONWARD = ("challenge-move:", "challenge-next:", "challenge-sure:")


def key_of(seen):
    """Which deals a panel or a result is of."""
    ids = (part["custom_id"] for part in seen.enabled)
    return next(each.split(":")[1] for each in ids if each.startswith("challenge-"))


def folding(controls):
    ways_out = (":pass:", ":fold:", ":no_swap:")
    return next((c for c in controls if any(way in c for way in ways_out)), controls[0])


async def play_on(room, member, seen, choose=folding, until=lambda seen: False):
    """Tap through the hands, and give the message as it stands at the end."""
    while not until(seen):
        controls = [p["custom_id"] for p in seen.enabled if p["custom_id"].startswith(ONWARD)]
        if not controls:
            break
        await room.wait(0.3)
        await room.tap(member, seen, custom_id=choose(controls))
        seen = room.see(seen.message)
    return seen


def bold(controls):
    """Stays in every hand."""
    return next((c for c in controls if any(w in c for w in STAYING)), controls[0])


def in_second_hand(seen):
    has_a_last_hand = any(re.fullmatch(r"replay:.*:1:0", p["custom_id"]) for p in seen.enabled)
    return has_a_last_hand and seen.has("challenge-move")


def duel_card(room):
    return [seen for seen in room.public() if "⚔️" in seen.text][-1]


async def play_duel(room, member, choose=folding, **options):
    card = duel_card(room)
    seen = await room.tap(member, card, custom_id=card.id_of("duel-play"))
    return await play_on(room, member, seen, choose, **options)
