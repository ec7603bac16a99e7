"""What a server does by itself as each day, week and month ends."""
