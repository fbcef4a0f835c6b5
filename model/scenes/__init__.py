"""Scenes: everything that a picture in the window depends on, and how it is saved."""
