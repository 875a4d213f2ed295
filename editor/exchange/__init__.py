"""Other programs' files, through the importers and exporters of the rulesets."""
