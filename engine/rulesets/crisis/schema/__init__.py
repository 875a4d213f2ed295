"""What a crisis scenario adds to the core's schema."""
