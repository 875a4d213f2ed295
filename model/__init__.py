"""What a scenario is. No Qt and no game rules."""
