"""The crisis ruleset: grand strategy in which counters drawn from a cup decide who acts."""
