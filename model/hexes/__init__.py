"""Hex grids as a scenario has them: printed numbers, and which area is which hex."""
