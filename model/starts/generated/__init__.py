"""Fictional worlds, made from a seed."""
