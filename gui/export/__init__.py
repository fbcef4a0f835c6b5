"""Files made from a scene, with or without a window."""
