"""The exact chances of checks and combats."""
