"""The async repository."""
