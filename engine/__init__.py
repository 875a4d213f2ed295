"""What a scenario does. No Qt."""
