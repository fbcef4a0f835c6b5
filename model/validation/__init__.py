"""How well a model does on points that it was not fitted to."""
