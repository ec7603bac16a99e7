"""A table as messages. Pure functions of public state and of one seat's view."""
