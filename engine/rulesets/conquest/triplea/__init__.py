"""TripleA maps, in and out."""
