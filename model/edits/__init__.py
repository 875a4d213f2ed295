"""Edits: pure functions from one scenario to the next, sharing whatever they leave alone."""
