"""A ruleset for Wartable, with the dice of Risk."""
