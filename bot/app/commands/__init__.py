"""The subcommands of `tapete`. Each module has `configure(parser)` and `run(args)`."""
