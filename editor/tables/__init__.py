"""Collections, grids and reports as tables of cells, and the pane that shows them."""
