"""Scenarios of ordinary play, for one shared process."""

import asyncio
import json
import re

from bot.tables.table import Ending
from tests.process.players import PATIENCE, controls, tap
from tests.process.venue import Scenarios
from tests.wording import says

scenarios = Scenarios()


async def wallet(player):
    answer = await player.member.slash(player.channel, "chips").shown(PATIENCE)
    return int(re.search(r"\*\*([\d,]+)\*\*", answer.text)[1].replace(",", ""))


@scenarios.each("command", ["julepe", "poker-roulette"])
async def a_whole_game_is_played_and_paid(venue, command):
    game = await venue.game(command)
    await game.play_out()
    table = await venue.closed(game.id)
    assert table.ending is Ending.FINISHED
    assert await venue.books.count("move", game.id) > 0
    assert await venue.books.count("time_out", game.id) == 0
    for seat, player in enumerate(game.players):
        assert await wallet(player) == 900 + table.match.stacks[seat]
    await game.until(lambda: game.channel.messages == [game.table])


@scenarios.add
async def a_bet_is_typed_in_a_modal(venue):
    game = await venue.game("poker-roulette")
    player = await game.on_turn()
    opener = await tap(player.member, player.panel, "amount")
    while opener.modal is None:  # a modal cannot follow a deferral, which a busy machine causes
        opener = await tap(player.member, player.panel, "amount")
    await player.member.submit_modal(opener, " 17 ").shown(PATIENCE)
    [bet] = [step["move"] for step in await venue.books.log(game.id) if step["what"] == "move"]
    assert (bet["action"], bet["number"]) == ("raise", 17)


@scenarios.each("locale", ["es-ES", "es-419"])
async def spanish_speakers_get_spanish(venue, locale):
    commands = venue.discord.commands
    assert commands["hand"]["name_localizations"][locale] == "mano"
    assert all(locale in command["description_localizations"] for command in commands.values())
    game = venue.gathering(locale=locale)
    await game.open("julepe")
    await game.begin()
    player = await game.on_turn()
    assert says(player.panel, "panel-your-turn", "es")
    assert "Mis cartas" in [button.label for button in game.table.buttons]


@scenarios.add
async def a_rush_for_seats_fills_each_once(venue):
    game = venue.gathering(seats=8)
    host, *guests = game.players
    game.players = [host]
    await game.open("julepe")
    rush = [tap(guest.member, game.table, "join") for guest in guests for _ in range(2)]
    await asyncio.gather(*(each.shown(PATIENCE) for each in rush))
    assert len({player.user_id for player in (await venue.books.table(game.id)).players}) == 6
    assert sorted([await wallet(guest) for guest in guests]) == [900] * 5 + [1000] * 2


@scenarios.add
async def taps_at_one_instant_make_one_move(venue):
    game = await venue.game()
    for turn in (1, 2):
        player = await game.on_turn()
        first, *_, last = player.choices
        taps = [player.move(choice) for choice in (first, first, last)]
        await asyncio.gather(*(each.shown(PATIENCE) for each in taps))
        assert await venue.books.count("move", game.id) == turn


@scenarios.add
async def a_slow_player_is_mentioned_once_and_then_moved_for(venue):
    game = await venue.game(turn_seconds=10)
    slow = await game.on_turn()
    reminder = await game.until(lambda: next((m for m in game.channel.messages if m.pings), None))
    assert reminder.pings == {slow.member.id}
    assert controls(reminder, "cards")
    await game.until(lambda: reminder.deleted)
    assert await venue.books.count("time_out", game.id) >= 1
    await game.break_up()


@scenarios.add
async def the_books_can_be_audited_during_play(venue):
    await venue.game()
    code, output = await venue.tapete("audit", "--json")
    books = json.loads(output)
    assert (code, books["ok"]) == (0, True)
    assert books["granted"] - books["in_wallets"] == books["at_tables"] >= 200


@scenarios.add
async def a_second_process_is_refused(venue):
    impatient = "from bot.app import cli, start_up; start_up.CLAIM_SECONDS = 1; exit(cli.main())"
    code, output = await venue.tapete("run", python=("-c", impatient), LOG_LEVEL="WARNING")
    assert (code, output) == (1, "tapete: another Tapete is already running on this database\n")
