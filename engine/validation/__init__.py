"""The checks that hold under every ruleset."""
