"""Batches of bot games, their statistics, and studies of what to change."""
