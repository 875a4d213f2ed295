"""The checks that only influence needs."""
