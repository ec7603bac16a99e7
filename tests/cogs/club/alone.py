"""Playing practice, the daily deals and duels through the real cogs."""

ONWARD = ("challenge-move:", "challenge-next:")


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
