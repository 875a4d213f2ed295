"""From a scenario to a TripleA map."""
