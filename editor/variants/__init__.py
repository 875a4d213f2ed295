"""Variants in the window: what differs, comparing, and keeping up with a base."""
