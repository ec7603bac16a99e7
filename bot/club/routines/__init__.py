"""What a server does by itself as each week and month ends."""
