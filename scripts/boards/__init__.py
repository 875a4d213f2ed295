"""Drawing printed-style boards on the atlas, each from a recipe."""
