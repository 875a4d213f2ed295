"""What a person sees. Nothing here names a ruleset."""
