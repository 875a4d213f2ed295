"""The one painter, which draws the map for the canvas, for play and for exports."""
