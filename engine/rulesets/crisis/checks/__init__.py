"""The problems that only a crisis scenario can have."""
