"""What a designer can set in a conquest scenario."""
