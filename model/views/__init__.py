"""The numbers behind each picture, so that the window only has to place them."""
