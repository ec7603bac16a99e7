"""The expert computer player, and the hints that explain its moves."""
