"""Battles, raids and their consequences."""
