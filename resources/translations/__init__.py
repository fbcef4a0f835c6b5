"""The translations, and the script that keeps them current."""
