"""The daily deals: six hands, the same for every member of a server on that day."""
