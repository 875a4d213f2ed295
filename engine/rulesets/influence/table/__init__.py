"""How influence looks at the play table."""
