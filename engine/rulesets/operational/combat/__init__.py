"""Ground combat, from declaring a battle to the advance."""
