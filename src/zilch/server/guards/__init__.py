"""What a request passes before its route: who is asking, from where, how often and with how much."""
