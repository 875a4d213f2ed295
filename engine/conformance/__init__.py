"""What must hold for every scenario under every ruleset. It needs no test framework."""
