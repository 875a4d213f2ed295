"""The checks that only operational scenarios need."""
