"""A seeded evening of cards, which stops at each message that is worth a look.

Everything private is the first player's. Scenes are recognised, not counted, so that they
outlast a change to the deal.
"""

MOST_GAMES = 6


async def scenes(room, players):
    """Yields (name, message)."""
    me = players[0]
    yield "help", await room.slash(me, "help")
    rules = await room.slash(me, "rules")
    yield "rules", rules

    await room.seat(players[:4], "julepe", start=False)
    await room.wait(1)
    yield "lobby", room.board
    for latecomer in players[4:]:
        await room.tap(latecomer, room.board, custom_id=room.board.id_of("join"))
    await room.tap(me, room.board, custom_id=f"start:{room.table.id}")
    async for scene in _games(room, players, _julepe_scenes):
        yield scene
    yield "podium", room.board

    await room.seat(players[:5], "poker-roulette")
    async for scene in _games(room, players[:5], _poker_scenes):
        yield scene
    yield "leaderboard", await room.slash(me, "leaderboard")


async def _games(room, players, recognise):
    """Play the open table to its podium, and more like it until every scene has come up."""
    game, found = room.table.game.key, {}
    for _ in range(MOST_GAMES):
        if room.table is None:
            await room.seat(players, game)
        async for scene in _game(room, players, recognise, found):
            yield scene
        if all(found.values()):
            return
    raise LookupError(f"No deal came to {[name for name in found if not found[name]]}")


async def _game(room, players, recognise, found):
    me = players[0]
    while table := room.table:
        await room.wait(0.3)
        if room.table is None or room.table.turn != table.turn:
            continue
        scene = table.game.wording.table(table.match.view(None))
        wanted = recognise(table, scene, room.panel(me))
        for name, (now, is_public) in wanted.items():
            if not found.setdefault(name, False) and now:
                found[name] = True
                yield name, room.board if is_public else room.panel(me)
        if table.to_act is None or not room.panel(players[table.to_act]).moves:
            await room.wait_for_the_clock()
        else:
            await _move(room, players[table.to_act])
    await room.wait(1)


async def _move(room, player):
    """As the casual computer would."""
    match, seat = room.table.match, room.table.to_act
    move = match.game.decide("casual", match.view(seat), room.rng)
    if move.action == "stay":
        move = match.game.decide("casual", match.play(seat, move).view(seat), room.rng)
    panel, ending = room.panel(player), f":{move.action}:{' '.join(move.cards)}:{move.number}"
    buttons = [part["custom_id"] for part in panel.moves if part["custom_id"].endswith(ending)]
    if buttons:
        await room.tap(player, panel, custom_id=buttons[0])
    elif move.cards:
        await room.change(player, move.cards)
    else:
        await room.type_amount(player, str(move.number))
    if (panel := room.see(panel.message)).has("sure"):
        await room.tap(player, panel, custom_id=panel.enabled[0]["custom_id"])


def _offers(panel, action):
    return any(action in part["custom_id"].split(":") for part in panel.moves)


def _julepe_scenes(table, scene, panel):
    """{name: (it is on show now, it is public)}"""
    on_the_felt = sum(bool(seat.cards) for seat in scene.seats)
    must_follow = _offers(panel, "play") and len(panel.moves) < len(panel.labels) - 3
    following = must_follow and on_the_felt >= 2 and len(panel.labels) >= 7
    return {
        "swap": (_offers(panel, "swap"), False),
        "declare": (_offers(panel, "pass"), False),
        "discard": (_offers(panel, "discard") and not _offers(panel, "pass"), False),
        "trick": (following, True),
        "hand": (following, False),
        "waiting": (not panel.moves and on_the_felt == 1 and not scene.result, False),
        "result": (bool(scene.result) and on_the_felt >= 2, True),
        "result-private": (bool(scene.result) and on_the_felt >= 2, False),
    }


def _poker_scenes(table, scene, panel):
    dealing = table.to_act is None and not scene.result and table.match.step >= 2
    shown = sum(any(seat.cards) for seat in scene.seats)
    return {
        "dealing": (dealing, False),
        "betting": (_offers(panel, "call"), False),
        "betting-table": (_offers(panel, "call"), True),
        "showdown": (bool(scene.result) and shown >= 3, True),
        "showdown-private": (bool(scene.result) and shown >= 3, False),
    }
