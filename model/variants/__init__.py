"""Keeping a variant and its base in step."""
