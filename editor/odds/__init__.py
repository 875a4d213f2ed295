"""The odds in the window: a calculator, and a card that follows the pointer."""
