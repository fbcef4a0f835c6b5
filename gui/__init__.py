"""The window, the command line, and every word that they show."""
