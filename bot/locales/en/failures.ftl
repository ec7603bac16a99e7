## When Discord refuses something

permission-connect = **Connect**
refusal-thread-refused = Discord wouldn't make a thread here (error { $code }). Try again, or open the table without the `thread` option.
refusal-thread-locked = This thread is locked, so I can't show a table in it. Ask a moderator to unlock it, or play elsewhere.
