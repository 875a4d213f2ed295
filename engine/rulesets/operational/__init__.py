"""Hex-and-counter warfare: corps and armies, supply lines, headquarters and odds."""
