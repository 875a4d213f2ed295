"""The checks that only conquest scenarios need."""
