"""Fast ways to a first map. Each turns a blank template and a few settings into a scenario."""
