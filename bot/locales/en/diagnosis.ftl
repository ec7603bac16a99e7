admin-diagnose-command = diagnose
admin-diagnose-description = Try everything that Tapete asks of Discord here. It takes about a minute, and sends you a DM
diagnosis-running = Trying things out. A few test messages will come and go.
diagnosis-message = Tapete is testing this channel. This message will go in a moment.
diagnosis-thread-name = Tapete test
diagnosis-title =
    { $failed ->
        [0] ### Nothing failed
        [one] ### One check failed
       *[other] ### { $failed } checks failed
    }
diagnosis-advice = Paste this into a bug report: it names nobody. `/admin permissions` shows what I'm allowed here.
diagnosis-check-follow-up = Public follow-up
diagnosis-check-picture = Picture in a layout
diagnosis-check-keeping = Picture kept across an edit
diagnosis-check-emoji = Suit emoji
diagnosis-check-channel-edit = Edit through the channel
diagnosis-check-channel-post = Plain post, repeated with one nonce
diagnosis-check-private = Private follow-up
diagnosis-check-thread = Thread
diagnosis-check-dm = DM to you
diagnosis-check-clearing = Clearing up
diagnosis-check-burst = Burst of token edits
diagnosis-error = { $error }
diagnosis-no-picture = accepted, but the picture did not come back
diagnosis-no-emoji = none were installed at start-up
diagnosis-posted-twice = it was posted twice
diagnosis-thread-archived = left archived, as deleting it takes Manage Threads
diagnosis-left-behind = { $count } could not be removed
diagnosis-burst-result = { $edits } in { $seconds } s ({ $limit })
