"""The coach: advice on a position, the review of a game, and what a rule set does."""
