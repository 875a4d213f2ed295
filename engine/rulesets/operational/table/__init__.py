"""What people see of a game, and how its decisions are put to them."""
