"""The compiled board, the position, and what every rule asks of them."""
