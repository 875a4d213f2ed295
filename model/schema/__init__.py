"""The records that make up a scenario. A ruleset extends them with its own fields."""
