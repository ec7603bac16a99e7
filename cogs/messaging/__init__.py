"""Getting a `Screen` onto Discord: tokens, sending, editing and rate limits."""
