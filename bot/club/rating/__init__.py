"""One rating for each member of a server, over both games."""
