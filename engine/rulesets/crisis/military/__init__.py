"""Military actions, movement and the staging of operations."""
