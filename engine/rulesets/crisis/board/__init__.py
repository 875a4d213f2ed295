"""The compiled map, the position, and what follows from them."""
