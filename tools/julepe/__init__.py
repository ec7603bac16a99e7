"""Trains Julepe's expert by self-play."""
