"""Every word that a player reads: one folder of Fluent files per language."""
