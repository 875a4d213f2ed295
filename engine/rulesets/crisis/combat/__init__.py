"""Combat and its aftermath."""
