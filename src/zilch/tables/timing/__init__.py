"""Clock rules and bots' turns. Every function takes the time, and none reads it."""
