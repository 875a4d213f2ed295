"""The sequence of play: production, the cup, crises and the end of the turn."""
