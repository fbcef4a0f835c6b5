"""Turns the model's data into sentences. Loads no Qt, so the command line can use it too."""
