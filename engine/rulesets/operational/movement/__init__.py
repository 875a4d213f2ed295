"""Special and regular movement: by land, rail and sea, and through the reserves."""
