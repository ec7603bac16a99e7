"""The strongest computer player, and the hints that it gives."""
