"""What a card night shows."""
