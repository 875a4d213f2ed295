"""Quick set-up under the crisis rules."""
