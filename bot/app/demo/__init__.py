"""The real cogs behind simcord, with no Discord and no token."""
