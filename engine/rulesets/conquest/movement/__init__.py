"""The combat and non-combat moves."""
