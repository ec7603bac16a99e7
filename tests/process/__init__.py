"""The real `python -m bot run`, played through the stand-in for Discord."""
