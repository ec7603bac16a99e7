## When Discord refuses something

permission-connect = **Connect**
refusal-thread-refused = Discord wouldn't make a thread here (error { $code }).
refusal-thread-limited = Discord is limiting new threads here, and will allow the next one { $at }.
refusal-threads-full = This server has as many active threads as Discord allows. A moderator can close some.
refusal-thread-unanswered = Discord didn't answer when I asked for a thread.
refusal-no-thread-no-room = { $why } The table can't go right here either, so try another channel.
opened-without-thread = { $why } Your table goes right here instead.
refusal-thread-locked = This thread is locked, so I can't show a table in it. Ask a moderator to unlock it, or play elsewhere.
discord-refused = Discord wouldn't take my answer (error { $error }). Anything that you did still counts: tap **Refresh**, or try again.

## When a table could not be shown

notice-restarted = I've restarted. If your panel has stopped, tap **My cards**.
notice-restarted-lobby = I've restarted. If you're seated, tap **Refresh** on your panel.
notice-nobody-reached = I couldn't reach anyone here for 15 minutes, so a computer finished the hand for everyone.
abandoned-gone = Your table of { $game } closed, because its channel was deleted or I was removed from its server.
abandoned-unreached = Your table of { $game } in { $channel } closed, because I couldn't reach anyone there for 15 minutes.
abandoned-paid = A computer finished the hand for everyone, and you took home { chips } ({ $net }).
abandoned-lobby = Your buy-in is back in your wallet.
abandoned-free = Your wallet is as it was.
