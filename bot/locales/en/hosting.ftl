refusal-bot-not-installed = This server has my commands but not me, so I can't run a table. Someone with **Manage Server** can [add me]({ $link }).

## tapete verify

verify-cut-short = the file ends before its array does
refusal-record-other-game = hand { $hand } of table { $table } is mislabelled: its "game" says { $given }, but its cards are the secret's for { $game }. Correct that field.
refusal-record-events = hand { $hand } of table { $table } is damaged: an event has a missing or wrong field, so its cards could not be checked.
