"""Scenarios of a Discord that fails or dawdles, for one shared process."""

from tests.process.players import PATIENCE
from tests.process.venue import Scenarios
from tests.standin.weather import A_PROXYS_PAGE

scenarios = Scenarios()

ANSWER = ("POST", "/interactions/*")
ROUTES = [
    ANSWER,
    *((method, "/webhooks/*") for method in ("POST", "PATCH", "DELETE")),
    *((method, "/channels/*") for method in ("POST", "PATCH", "DELETE")),
]
FAILURES = [
    {"status": 429},
    {"status": 429, "scope": "global"},
    {"status": 503},
    {"status": 502, "after": True},
    {"drop": True},
    {"drop": True, "after": True},
    {"body": '{"resource": 7}', "after": True},
    {"body": '{"id": "1', "after": True},
    {"body": A_PROXYS_PAGE},
    {"body": "{}", "status": 429},
]


@scenarios.each("failure", FAILURES)
async def every_kind_of_request_fails_once(venue, failure):
    game = venue.gathering()
    channel, host = game.channel, game.players[0].member

    def fail(*route):
        return venue.discord.faults.add(*route, channel=channel, **failure)

    async def let_tokens_expire():
        # No token expires while its tap is being served, and /table waits for the taps before it.
        for _ in range(2):
            repost = await host.slash(channel, "table")
        await game.until(lambda: game.table and game.table.origin == repost.metadata())
        channel.expire_tokens()

    faults = [fail(*route) for route in ROUTES]
    await game.open("julepe", turn_seconds=600)
    for player in game.players:
        await player.refresh()
    faults.append(fail(*ANSWER))
    await game.begin()
    await game.on_turn()

    # Without a token, the table is posted, edited and taken down through the channel.
    await let_tokens_expire()
    (deleted := game.table).delete()
    await game.until(lambda: game.table and game.table.id > deleted.id)
    faults.append(fail(*ANSWER))
    await game.step()
    await let_tokens_expire()
    for player in game.players:
        await player.refresh()
    await game.step()
    await game.break_up()

    await venue.discord.until(lambda: all(fault.hits for fault in faults), PATIENCE)
    assert await venue.books.count("move", game.id) == game.moves == 2
    assert not (await venue.closed(game.id)).abandoned


@scenarios.add
async def a_table_deleted_before_its_reply_arrives_is_posted_again(venue):
    game = await venue.game(turn_seconds=600)
    player, old = await game.on_turn(), game.table
    venue.discord.faults.add(*ANSWER, channel=game.channel, after=True, delay=1)
    player.member.slash(game.channel, "table")
    (deleted := await game.until(lambda: game.table is not old and game.table)).delete()
    await game.until(lambda: game.table and game.table.id > deleted.id)


@scenarios.each("failure", FAILURES)
async def a_dm_fails_and_the_hand_still_arrives(venue, failure):
    game = await venue.game()
    player = await game.on_turn()
    member, old, offered = player.member, player.panel, player.choices
    fault = venue.discord.faults.add("POST", channel=member.dm, **failure)
    await member.slash(game.channel, "preferences", hands="dm").shown(PATIENCE)

    def has_a_new_panel():
        panels = [*member.dm.messages, *game.channel.seen_by(member)]
        return any(m is not old and set(offered) <= set(m.buttons) for m in panels)

    await venue.discord.until(lambda: fault.hits and old.deleted and has_a_new_panel(), PATIENCE)


@scenarios.add
async def a_table_deleted_while_a_tap_is_being_answered_is_posted_again(venue):
    game = venue.gathering()
    await game.open("julepe", turn_seconds=600)
    venue.discord.faults.add(*ANSWER, channel=game.channel, delay=1, after=True)
    await game.begin()
    game.table.delete()
    await game.until(lambda: game.table)
