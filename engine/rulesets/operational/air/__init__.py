"""Air missions, dogfights, flak and recovery."""
