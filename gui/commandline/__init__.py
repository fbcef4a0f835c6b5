"""The options, and the answers that need no window. Loads no Qt."""
