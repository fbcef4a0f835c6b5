"""Plots of a moment, drawn the same way on screen and in exports."""
