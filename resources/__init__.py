"""Data files: the atlas and the symbols."""
