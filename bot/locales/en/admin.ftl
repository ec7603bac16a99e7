admin-command = admin
admin-description = Run the card room in this server
option-reason = reason
option-reason-description = Why, for the moderators' log
refusal-moderators-only = That takes the **Manage Server** permission.
refusal-reason-needed = Give a reason: it goes in the moderators' log.

## Settings

admin-settings-command = settings
admin-settings-description = See and change this server's settings
admin-set-command = set
admin-set-description = Change chips, gifts, table defaults, language, time zone, card nights, seasons or the weekly post
option-starting-chips = starting_chips
option-starting-chips-description = What a newcomer's wallet holds
option-daily-chips = daily_chips
option-daily-chips-description = What /daily pays; 0 leaves only the top-up
option-gift-cap = gift_cap
option-gift-cap-description = The most that a member may give away in 24 hours; 0 turns gifts off
option-min-ante = min_ante
option-min-ante-description = The lowest ante for a new table
option-max-ante = max_ante
option-max-ante-description = The highest ante for a new table
option-min-buy-in = min_buy_in
option-min-buy-in-description = The lowest buy-in for a new table
option-max-buy-in = max_buy_in
option-max-buy-in-description = The highest buy-in for a new table
admin-set-language = language
admin-set-language-description = The language of new tables, unless their host picks another
admin-channels-command = channels
admin-channels-description = Choose where tables may open
admin-channels-change = change
admin-channels-change-description = What to do with the list of allowed channels
admin-channels-channel = channel
admin-channels-channel-description = A channel or a category, threads included (this one by default)
admin-channels-add = Add a channel
admin-channels-remove = Remove a channel
admin-channels-anywhere = Allow every channel

setting-starting-chips = Starting chips: **{ $value }**
setting-daily-chips = Daily chips: **{ $value }**
setting-gift-cap =
    { $value ->
        [0] Gifts: **off**
       *[other] Gifts: up to **{ $value }** a member in 24 hours
    }
setting-min-ante = Lowest ante: **{ $value }**
setting-max-ante = Highest ante: **{ $value }**
setting-min-buy-in = Lowest buy-in: **{ $value }**
setting-max-buy-in = Highest buy-in: **{ $value }**
setting-channels = Tables open in: { $value }
setting-nowhere = **no channel**, since the last on the list was deleted
setting-anywhere = **any channel**
setting-language = Language of tables: **{ $value }**
setting-language-host = the host's
refusal-nothing-changed = That would change nothing. `/admin settings` shows how things stand.
refusal-limits-crossed = `{ $low }` ({ $least }) can't be above `{ $high }` ({ $most }), so nothing was changed.
refusal-too-many-channels = The list holds { $most } channels at most. Remove one, or allow every channel.
refusal-channel-not-listed = { $channel } isn't on the list, which names only where tables may open. To block just that one, add the others (or their categories), or switch Tapete off for it in **Server Settings › Integrations**.
refusal-last-channel = That would leave no channel on the list. First add one where tables may open, or allow every channel.

## Chips, players and tables

admin-grant-command = grant
admin-grant-description = Give a member new chips. They see the reason on their statement
admin-granted = Granted { chips } to **{ $member }**, whose wallet now holds **{ $wallet }**.
admin-grant-question = Grant { chips } to **{ $member }**? That's a lot, and it counts on the chips board.
button-grant = Grant { $chips }
admin-grant-cancelled = Nothing was granted.
refusal-grant-not-waiting = That grant has been answered already, or has waited too long. `/admin log` shows what was granted.
admin-take-command = take
admin-take-description = Take chips from a member's wallet. They see the reason on their statement
admin-taken = Took { chips } from **{ $member }**, whose wallet now holds **{ $wallet }**.
refusal-nothing-to-take =
    { $at_tables ->
        [0] { $member } has an empty wallet.
       *[other] { $member } has an empty wallet, and what is at the tables ({ $at_tables }) can't be taken. `/admin remove` cashes them out.
    }
admin-remove-command = remove
admin-remove-description = Make a player leave their tables and card nights in this server
admin-removed =
    { $tables ->
        [one] **{ $member }** is off their table.
       *[other] **{ $member }** is off { $tables } tables.
    }
admin-removed-in-hand = { admin-removed } As for anyone who leaves, a hand in play is finished for them and counts.
refusal-member-not-seated = { $member } isn't at a table or in a card night in this server, or is leaving already.
admin-void-command = void
admin-void-description = Close a table and refund it. The hand in play does not count
admin-void-channel = channel
admin-void-channel-description = The table's channel or thread (this one by default)
admin-voided = The table in { $channel } is void, and its chips are back in their owners' wallets.
notice-voided = **{ $moderator }** voided this table.
notice-removed = **{ $moderator }** removed **{ $member }** from this table.

## The boards

admin-winnings-command = winnings
admin-winnings-description = See whom a member's winnings, gifts and rating came from
sources-title = ## Where { $member }'s chips and rating came from
sources-hands = ### At ranked tables
sources-gifts = ### As gifts
sources-hand-row =
    {""}**{ $name }** · { $chips } in { $times ->
        [one] { $times } hand
       *[other] { $times } hands
    }
sources-gift-row =
    {""}**{ $name }** · { $chips } in { $times ->
        [one] { $times } gift
       *[other] { $times } gifts
    }
sources-others = { $count } more · { $chips }
sources-none = No chips have changed hands.
sources-note = Each figure is what came from that member, less what went to them. A big one is a reason to look, not proof.
admin-strike-command = strike
admin-strike-description = Take a member off the leaderboards and the hall of fame
admin-struck = **{ $member }** is off the boards, but keeps their chips and may play. `/admin restore` undoes this.
admin-restore-command = restore
admin-restore-description = Put a struck member back on the leaderboards
admin-restored = **{ $member }** is back on the boards, with all their results.
refusal-already-struck = { $member } is off the boards already.
refusal-not-struck = { $member } hasn't been struck from the boards.
admin-close-season-command = close-season
admin-close-season-description = Send the podium to the hall of fame and start a new season. This can't be undone
admin-season-closed = That season is in the `/hall-of-fame`, and season { $next } starts now. Ratings, wallets and history are as they were.
refusal-season-empty = Nobody is on this season's board yet, so there is no podium to keep.

## Checks and records

admin-permissions-command = permissions
admin-permissions-description = Check what Tapete is allowed to do in this channel
permissions-title = ## My permissions in this channel
permissions-fine = I have every permission that I need.
permissions-missing = Allow the missing ones for my role, or in this channel's settings.
permissions-without =
    { $flag ->
        [attach_files] no pictures or downloads
        [embed_links] pictures may not show
        [create_public_threads] no `thread` option
        [send_messages_in_threads] no tables in threads
       *[other] no tables
    }
admin-export-command = export
admin-export-description = Download this server's ledger as CSV
admin-exported = This server's ledger, one entry a row. The amounts of each transfer add up to zero.
admin-log-command = log
admin-log-description = See what moderators have done, and why
log-title = ## Moderators' log
log-empty = Nothing has been done yet.
log-set = **{ $moderator }** changed the settings · { $changes }
log-grant = **{ $moderator }** granted { chips } to **{ $member }**
log-take = **{ $moderator }** took { chips } from **{ $member }**
log-remove = **{ $moderator }** removed **{ $member }** from the table in { $channel }
log-void = **{ $moderator }** voided the table in { $channel }
log-inspect = **{ $moderator }** looked into the winnings of **{ $member }**
log-strike = **{ $moderator }** struck **{ $member }** from the boards
log-restore = **{ $moderator }** put **{ $member }** back on the boards
log-season = **{ $moderator }** closed season { $season }
log-channels-deleted =
    { $left ->
        [0] The last channel where tables could open was deleted. None opens until `/admin channels` allows another.
       *[other] Deleted channels were taken off the list of those where tables open.
    }
log-export = **{ $moderator }** exported the ledger
