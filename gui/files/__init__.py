"""Opening, saving, exporting and recovering from the window. The work itself is done by a worker."""
