## A member's budget

refusal-over-budget = { $what } You can try again from <t:{ $at }:T>.
spent-tap = That's too fast.
spent-seat = You've sat down many times in a short while.
spent-table = You've opened many tables in a short while. You can still join one.
spent-thread = You've opened many tables in threads. You can still join one.
spent-night = You've opened several card nights in a short while.
spent-duel = You've called many duels in a short while.
spent-post = I've posted a lot for you in a short while.
spent-mention = You've called that member several times, and they haven't come.
spent-job = You've asked for several downloads or reviews in a row.
refusal-too-many-waiting = You're already at { $count } tables that wait for players or have computers. Finish one or `/leave` it first: { $channels }

## Bans

refusal-banned = A moderator has banned you from playing in this server. `/privacy` still works.
refusal-banned-until = A moderator has banned you from playing in this server until <t:{ $at }:f>. `/privacy` still works.
refusal-not-banned = { $member } isn't banned.
refusal-ban-of-self = You can't ban yourself.
admin-ban-command = ban
admin-ban-description = Keep a member from using Tapete in this server
admin-ban-days = days
admin-ban-days-description = How long it lasts. Without this, until you lift it
admin-ban-effects = They're out of their tables, card nights and duels. Chips at a table go back to their wallet once any hand in play ends. `/admin unban` lifts the ban.
admin-banned = **{ $member }** is banned from Tapete here. { admin-ban-effects }
admin-banned-until = **{ $member }** is banned from Tapete here until <t:{ $at }:f>. { admin-ban-effects }
admin-unban-command = unban
admin-unban-description = Let a banned member play again
admin-unbanned = **{ $member }** may play again.
log-ban =
    { $days ->
        [0] **{ $moderator }** banned **{ $member }**
        [one] **{ $moderator }** banned **{ $member }** for a day
       *[other] **{ $moderator }** banned **{ $member }** for { $days } days
    }
log-unban = **{ $moderator }** lifted the ban on **{ $member }**
