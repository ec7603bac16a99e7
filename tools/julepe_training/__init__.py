"""Trains the networks of Julepe's expert, on thousands of hands at a time."""
