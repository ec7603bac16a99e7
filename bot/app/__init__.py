"""The `tapete` command, its settings, the client and the demo. All wiring is here."""
