"""How a crisis game is shown and put to people."""
