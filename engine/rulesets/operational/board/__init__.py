"""The compiled map, the position, and the changes that every rule makes to them."""
