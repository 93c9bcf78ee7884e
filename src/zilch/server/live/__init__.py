"""Following a game live: its socket, getting each change to it, and who is connected."""
