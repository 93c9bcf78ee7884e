"""The HTTP routes: those of `zilch.api`, and those that only a server has."""
