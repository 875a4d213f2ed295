"""Finds the areas in a picture of a board."""
