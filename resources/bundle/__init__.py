"""Packaging. Nothing here is part of the installed program or of a bundle."""
