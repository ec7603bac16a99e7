"""What a host can do to a lobby."""
