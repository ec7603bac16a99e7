closed-restored = The bot was restored from a backup, so this table was voided: its cards may have been seen since. The unfinished hand does not count, and any chips from wallets are back in them.
night-restored = The bot was restored from a backup, so the night is off: its cards may have been seen since.
duel-restored = The bot was restored from a backup, so **{ $first }**'s challenge has no result: its cards may have been seen since.
