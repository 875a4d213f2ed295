"""Drawing hex maps on the atlas, each from a recipe."""
