## A day's result.

day-beat =
    { $count ->
        [one] { $members } beats the expert
       *[other] { $members } beat the expert
    }
day-level =
    { $count ->
        [one] { $members } matches the expert
       *[other] { $members } match the expert
    }
day-behind =
    { $count ->
        [one] { $members } comes first, { chips } behind the expert
       *[other] { $members } come first, { chips } behind the expert
    }
day-many = { $count } of you
day-and-leads = { $verdict }, and takes the week's lead.
day-new-leader = { $member } takes the week's lead.
day-dealt-again = With new cards, after the computer players were updated:
day-expert = The expert
day-streak = 🔥 { $streak }
day-leader = { $member } **{ $points }**
day-week = The week's points: { $leaders }
day-points-explained = You get 10 points for finishing, and up to 100 for those you beat, the expert among them.
day-no-result = There is no result to show yet. A day has one once it is over, if somebody finished its deals.
daily-offer = There are daily deals too: six hands, the same for everyone here.
button-play-todays = Play today's
button-day-details = Details
button-news-off = Turn off (moderators)
button-yesterday = Yesterday's result
button-yesterday-short = Yesterday
button-daily-chips = Daily chips

board-by-dailies = Daily deals
hall-most-points = 🃏 Most points in the daily deals: **{ $members }** · { night-points }
stats-dailies =
    ### Daily deals
    Days: **{ $days }** · Won: **{ $firsts }** · Points: **{ $points }**
    - Best day: { $best }
    - Beat the expert: { $beat_expert } of { $days }
stats-duels =
    ### Duels
    Won: **{ $won }** · Drawn: **{ $drawn }** · Lost: **{ $lost }**

## The reminder.

button-remind-me = Remind me
button-my-zone = My time zone
button-stop-reminders = Stop reminders
reminder-title = ### A reminder of the daily deals
reminder-off = Pick an hour, and I'll send you a DM then on days when you haven't finished them.
reminder-on = It's on. The next is at **<t:{ $at }:t>** by your clock, unless you have finished that day's deals.
reminder-zone = The hours below are in { $zone } time.
reminder-hour-prompt = At what hour?
reminder-welcome = As you asked in { $channel }, I'll remind you here of the daily deals.
reminder-due = 🃏 Today's deals are waiting for you in **{ $server }**: `/challenge` in { $channel }.
reminder-last = That makes { $count } reminders without a game, so I'll stop. **Remind me**, under `/daily`, starts them again.
reminder-stopped = No more reminders. **Remind me**, under `/daily`, starts them again.
refusal-reminder-dms-closed = I couldn't DM you, so no reminder is set. Allow direct messages from this server, and pick the hour again.
