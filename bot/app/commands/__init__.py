"""The subcommands of `tapete`. Each has `configure(parser)`, and `run(args)`, async or not."""
