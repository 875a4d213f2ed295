"""What an influence scenario says."""
