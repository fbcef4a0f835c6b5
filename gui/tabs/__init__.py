"""Everything that the stage can show: the canvas, the cost curve and the other tabs."""
