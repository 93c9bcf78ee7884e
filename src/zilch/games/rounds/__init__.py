"""What the short games share: rounds, leavers, news, and a move checked before it is played."""
