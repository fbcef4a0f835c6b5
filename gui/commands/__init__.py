"""The table of everything that the user can do, and its menus."""
