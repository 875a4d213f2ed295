"""Writing a scenario out in other forms."""
