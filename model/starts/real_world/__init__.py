"""Maps of the real world, made from the atlas."""
