"""Replacing a message, with a crash after each step, on a channel that honours nonces."""

import pytest

from cogs.messaging.messenger import NotEditable
from cogs.messaging.posted import PostedMessage
from cogs.messaging.screen import Screen
from cogs.messaging.sent import SentMessage

OLD, NEW, NEWER = (Screen((words,)) for words in ("old", "new", "newer"))
CHANNEL = 7


class Channel:
    """Both the messenger and the record, so that it outlasts each process."""

    name = "card"

    def __init__(self):
        self.messages, self.nonces, self.recorded, self.discarded = {}, {}, (None, None), []
        self.is_slow, self.land = False, None

    async def send(self, channel_id, screen, token, nonce, on_late):
        if nonce not in self.nonces:
            self.nonces[nonce] = len(self.nonces) + 1
            self.messages[self.nonces[nonce]] = screen
        sent = SentMessage(channel_id, self.nonces[nonce], shown=screen)
        if self.is_slow:
            self.is_slow, self.land = False, lambda: on_late(sent)
            raise TimeoutError
        return sent

    async def edit(self, sent, screen, is_rare):
        if sent.message_id not in self.messages:
            raise NotEditable
        self.messages[sent.message_id] = sent.shown = screen

    async def delete(self, sent):
        self.messages.pop(sent.message_id, None)
        sent.is_deleted = True

    def discard(self, sent):
        self.discarded.append(sent)

    async def delete_discarded(self):
        while self.discarded:
            await self.delete(self.discarded.pop())

    async def load(self):
        return tuple(each and SentMessage(CHANNEL, each) for each in self.recorded)

    async def save(self, message, replaced):
        self.recorded = tuple(each and each.message_id for each in (message, replaced))

    async def restart(self):
        self.discarded.clear()
        await (posted := PostedMessage(self, self)).load()
        return posted

    async def ends_showing(self, posted, screen):
        await posted.save()
        await self.delete_discarded()
        await posted.save()
        assert (self.messages, self.recorded[1]) == ({self.recorded[0]: screen}, None)


@pytest.fixture
async def channel():
    channel = Channel()
    await (posted := await channel.restart()).show(CHANNEL, OLD)
    await posted.save()
    return channel


async def test_it_is_edited_until_it_has_been_deleted(channel):
    await (posted := await channel.restart()).show(CHANNEL, NEW)
    assert channel.messages.pop(1) == NEW
    await posted.show(CHANNEL, NEWER)
    await channel.ends_showing(posted, NEWER)


@pytest.mark.parametrize("crash_after", ["posting", "recording", "deleting"])
async def test_a_crash_after_any_step_of_replacing_it_leaves_one_message(channel, crash_after):
    await (posted := await channel.restart()).post(CHANNEL, NEW)
    if crash_after != "posting":
        await posted.save()
    if crash_after == "deleting":
        await channel.delete_discarded()
    posted = await channel.restart()
    await (posted.post if crash_after == "posting" else posted.show)(CHANNEL, NEWER)
    await channel.ends_showing(posted, NEWER)
    assert list(channel.messages) == [2]


@pytest.mark.parametrize("lands_before_the_retry", [True, False])
async def test_a_post_that_lands_late_is_neither_doubled_nor_lost(channel, lands_before_the_retry):
    posted, channel.is_slow = await channel.restart(), True
    with pytest.raises(TimeoutError):
        await posted.post(CHANNEL, NEW)
    if lands_before_the_retry:
        channel.land()
    await posted.post(CHANNEL, NEWER)
    if not lands_before_the_retry:
        channel.land()
    await channel.ends_showing(posted, NEWER)


async def test_once_released_it_stays_and_what_it_replaced_is_gone(channel):
    await (posted := await channel.restart()).post(CHANNEL, NEW)
    await posted.release()
    assert (channel.messages, channel.recorded) == ({2: NEW}, (None, None))


async def test_a_duels_card_that_lands_late_is_kept(room, monkeypatch):
    messenger, first_try = room.env.bot.services.messenger, {}
    send = messenger.send

    async def slow_at_first(channel_id, screen, token=None, nonce="", on_late=None):
        if nonce == first_try.get("nonce"):
            return first_try["sent"]
        sent = await send(channel_id, screen, token, nonce, on_late)
        if not first_try:
            first_try.update(nonce=nonce, sent=sent, on_late=on_late)
            raise TimeoutError
        return sent

    monkeypatch.setattr(messenger, "send", slow_at_first)
    ana, bo = room.members(2)
    await room.slash(ana, "duel", member=bo, game="julepe")
    await room.wait(5)
    first_try["on_late"](first_try["sent"])
    await room.wait(5)
    cards = [seen.id for seen in room.public() if seen.has("duel-play") and not seen.is_reminder]
    assert first_try["sent"].message_id in cards
