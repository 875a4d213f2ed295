"""Returns, prosperity, threat and scoring."""
