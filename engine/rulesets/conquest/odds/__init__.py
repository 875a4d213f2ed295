"""The odds of a battle, worked out from the same rules of fire that play uses."""
