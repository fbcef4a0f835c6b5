"""Colours, sizes, icons and markers."""
