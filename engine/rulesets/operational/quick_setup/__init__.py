"""Quick set-up: cities, railways, armies and a way to win."""
