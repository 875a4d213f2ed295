"""Preparation, and what a card can do."""
