"""What a designer sets in an operational scenario."""
