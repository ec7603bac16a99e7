"""Cards and tables as images."""
