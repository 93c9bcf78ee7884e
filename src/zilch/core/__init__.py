"""What every game shares: the protocol, dice, moves, records and errors."""
