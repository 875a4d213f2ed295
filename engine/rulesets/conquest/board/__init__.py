"""The fixed board, and the position on it that play changes."""
