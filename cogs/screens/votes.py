"""Asking to end a game early, and how the vote stands."""

from bot.club.rating.results import counts
from bot.games.scene import Tone
from bot.locales.localizer import Localizer
from bot.locales.text import Who
from bot.tables.table import Table
from bot.tables.votes import in_favour, voters, votes_needed, would_end_sooner
from cogs.messaging.screen import SLATE, Button, Row, Screen, lines, tap_id


def end_button(table: Table, say: Localizer) -> Row:
    if not (table.stakes.is_standalone and would_end_sooner(table) and voters(table)[1:]):
        return ()
    label = say("button-end")
    if votes := len(in_favour(table)):
        label = say("button-end-votes", votes=votes, needed=votes_needed(table))
    return (Button(label, tap_id("end", table.id)),)


def vote_note(table: Table, say: Localizer) -> str:
    assert table.match is not None
    if table.ends_by_agreement:
        return say("end-agreed", hand=table.match.length)
    if not (seats := in_favour(table)):
        return ""
    return say(
        "end-proposed",
        names=tuple(map(Who, seats)),
        count=len(seats),
        hand=table.match.round_ends_with,
        needed=votes_needed(table),
    )


def end_screen(table: Table, seat: int, say: Localizer) -> Screen:
    assert table.match is not None
    hand = table.match.round_ends_with
    leave = Button(say("button-leave-now"), tap_id("leave", table.id))
    if not would_end_sooner(table):
        return Screen((say("end-agreed", hand=max(table.match.length, table.match.number)),), SLATE)
    if not voters(table)[1:]:
        return Screen((say("end-alone"), (leave,)), SLATE)
    if seat in in_favour(table):
        # This button goes above the text, so that a second tap on the vote does not undo it.
        withdraw = Button(say("button-play-on"), tap_id("end-not", table.id))
        return Screen(((withdraw,), lines(vote_note(table, say), say("end-waiting"))), SLATE)
    question = lines(say("end-question", hand=hand), say("end-unrated") if counts(table) else "")
    standing = vote_note(table, say) or say("end-needs", needed=votes_needed(table))
    sure = Button(say("button-end-sure"), tap_id("end-sure", table.id, hand), Tone.RISK)
    return Screen(
        (lines(question, standing), (sure, leave) if table.has_computers else (sure,)), SLATE
    )
