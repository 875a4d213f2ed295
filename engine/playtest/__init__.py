"""Batches of bot games, and their statistics."""
