"""Everything that speaks to Discord: commands, buttons, messages and DMs."""

import storage.compat  # noqa: F401
