"""The built-in rulesets. Each is reached only through its entry point."""
