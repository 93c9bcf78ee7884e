"""Bots against bots, by the million in compiled code, or on the engine where that lacks a rule or a bot."""
