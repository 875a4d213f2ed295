"""Shapes, shared borders and the edits that keep them shared."""
