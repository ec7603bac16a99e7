## Playing alone: practice, the daily deals and duels

alone-title =
    { $mode ->
        [practice] Practice
        [duel] Duel
       *[daily] { challenge-title }
    }
alone-explained =
    { $mode ->
        [practice] Six hands, no clock, nothing at stake.
        [duel] You both get these six hands. Win more chips.
       *[daily] Everyone gets these six hands. Win the most chips.
    }
alone-seal =
    This seal fixes the cards. { $mode ->
        [practice] Once you finish
        [duel] Once the duel is over
       *[daily] Once the day is over
    }, this button gives you the hands that you played with their secret, for `tapete verify`.
alone-records =
    Your hands with their secret, for `tapete verify`.
    -# { lobby-commitment }
alone-charged =
    { $chips ->
        [0] The coach finds no mistake.
        [one] The coach reckons that your mistakes cost { $chips } chip.
       *[other] The coach reckons that your mistakes cost { $chips } chips.
    }
alone-charged-brief =
    { $chips ->
        [0] no mistakes
       *[other] mistakes cost { $chips }
    }
alone-score = You scored **{ $score }**.
alone-dealt-again = The computer players have been updated, so you start again with new cards.
alone-unfinished = These deals closed before you finished, so there is no score.
button-alone-result = Final score
button-alone-replay = Replay
button-alone-scores = Scores
button-alone-resume = Back to the game
history-alone-unfinished = unfinished
history-alone-note = Sharing, hidden cards and the download are here once nobody can play these deals.
history-daily = daily deals
history-duel = duel with { $member }
history-duel-result =
    { $result ->
        [won] won
        [lost] lost
        [drawn] drawn
       *[none] no result
    }
stats-practised = Practice alone: **{ $games }** · Net: **{ $net }** · Cost of mistakes in a game: **{ $chips }**
privacy-hands-alone = The hands that you played alone, with their secrets. Deals that can still be played are left out.
julepe-since-trick = { $cards } · { $player } took it
julepe-since-swapped = -# { $player } took the turn-up.
julepe-since-played = -# { $players }.
julepe-since-drew =
    { $count ->
        [0] { $player } kept all five
       *[other] { $player } drew { $count }
    }
refusal-practice-over = That practice game is over. `/practice` deals another.
refusal-nothing-to-resume = There is nothing to take up here. Start it in a server, and then you can go on anywhere.
refusal-hints-only-in-practice = Hints are only for practice.
refusal-deals-still-open =
    { $mode ->
        [practice] Finish the six hands first.
        [duel] The cards stay hidden until the duel is over.
       *[daily] Others can still play these deals, so the cards stay hidden until the day is over.
    }

## Comparing. A move is worded by `<game>-move`.

button-compare = Compare
button-compare-last = Compare your last deals
button-compare-with =
    { $rival ->
        [opponent] vs rival
        [best] vs the best
       *[expert] vs expert
    }
compare-expert = Expert
compare-parted = **This is where they parted.**
compare-alike = Both played this hand alike.
compare-chose = { $player } chose to **{ $move }**.
compare-changed = Change these { $count }
compare-charged =
    { $chips ->
        [one] The coach reckons that cost { $chips } chip.
       *[other] The coach reckons that cost { $chips } chips.
    }
compare-ended = { $player } ended on **{ $net }**.
refusal-experts-hands-not-kept = Nobody else finished these deals, and they are from before I kept the expert's hands.
refusal-nothing-to-compare = Only those who played these deals can compare them. **Share** shows a hand to everyone.

## Duels

duel-command = duel
duel-description = Play the same six hands as a friend, each in your own time
duel-member = member
duel-member-description = Whom to challenge. With nobody, anyone may take it up
duel-explained = The same six hands, each in your own time. More chips wins, and it counts for your rating. No wallet is touched.
duel-calls = **{ $challenger }** challenges **{ $opponent }**.
duel-calls-anyone = **{ $challenger }** challenges anyone. The first to tap **Play** takes it up.
duel-finished = ✅ { $member } has finished
duel-to-play = ⏳ { $member } has yet to finish
duel-ends = Time is up { $at }
duel-mention = { $challenger } challenges you to a duel of { $game }.
duel-mention-again = The computer players have been updated, so your duel of { $game } starts again with new cards.
duel-you-called = You have challenged **{ $member }**. You can play your hands now.
duel-you-called-anyone = Anyone can take up your challenge. You can play your hands now.
duel-called-you = **{ $member }** has challenged you.
duel-commits = Once you have seen a card, not finishing can lose you the duel.
duel-waits-for = The result comes once **{ $member }** has finished.
duel-waits-for-anyone = The result comes once someone has taken it up and finished.
duel-played = 🏆 **{ $first }** beats **{ $second }**, { $high } to { $low }.
duel-drawn = **{ $first }** and **{ $second }** draw, with { $high } each.
duel-forfeit = 🏆 **{ $first }** wins, since **{ $second }** began and did not finish in time.
duel-lapsed = Time ran out for the duel between **{ $first }** and **{ $second }**, so it has no result.
duel-untaken = Nobody took up **{ $first }**'s challenge.
duel-declined = **{ $second }** declined **{ $first }**'s challenge.
duel-withdrawn = **{ $first }** withdrew the challenge.
duel-outdated = The computer players were updated during **{ $first }**'s duel. To keep it fair, it has been dealt again, and `/duel` has the new hands.
duel-you-declined = You declined the duel.
duel-you-withdrew = You withdrew your challenge.
duel-menu-title = ### ⚔️ Duels
duel-menu-new = **A new duel**
duel-waiting = { $game }, against **{ $member }**
duel-anyone = anyone
duel-pick-member = Challenge a member…
duel-which-game = Challenge **{ $member }** at which game?
duel-refusing = Nobody in this server can challenge you.
duel-one-at-a-time = This duel is still open, and must end before another can begin.
button-duel = Duel
button-duel-play = Play
button-duel-decline = Decline
button-duel-withdraw = Withdraw
button-duel-anyone = Challenge anyone
button-duels-refuse = Refuse all duels
button-duels-accept = Accept duels again
button-rematch = Rematch
refusal-duel-over = That duel is over. `/duel` starts another.
refusal-duel-not-yours = That duel is between two other members. `/duel` starts one of your own.
refusal-duel-already-open = You already have a duel with { $member }, and it must end before another can begin.
refusal-duel-with-self = You can't challenge yourself. `/practice` is for playing alone.
refusal-duel-refused = { $member } doesn't take duels.
refusal-duel-declined-lately = { $member } declined your last challenge. You can ask again <t:{ $at }:R>.
refusal-duel-begun = Cards have been seen, so it is too late to call this duel off.
refusal-too-many-duels = You have { $count } challenges open here. One must end first.
refusal-duel-needs-permissions = I can't post a duel here without { $permissions }. Ask a moderator to allow that for me in this channel.
refusal-duel-thread-closed = I can't post a duel in this thread, since it is locked or private. Try in a channel.
