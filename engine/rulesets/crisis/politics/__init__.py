"""Political actions, wars, stability and civil wars."""
