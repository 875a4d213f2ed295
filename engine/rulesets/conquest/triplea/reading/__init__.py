"""From a TripleA map to a scenario."""
