"""The kinds of challenge in Practice, each drawn from a seed. Loads no Qt."""
