"""Scripts that maintainers run to rebuild shipped data."""
