"""Watching a game on the map."""
