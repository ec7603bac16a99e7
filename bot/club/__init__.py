"""The club round the tables: wallets, standing, history, moderation and privacy."""
