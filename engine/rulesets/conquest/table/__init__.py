"""How conquest is put to people at the play table."""
