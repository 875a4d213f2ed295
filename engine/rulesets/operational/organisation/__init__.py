"""The order of battle: cards, purchases, arrivals, and building up armies."""
