"""The club's commands: chips, standing, history, moderation and privacy."""
