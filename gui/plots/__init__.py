"""Plots of a snapshot, drawn the same way on screen and in exports."""
