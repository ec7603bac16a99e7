"""The artwork: vector drawings that are rendered once and kept as sprites."""
