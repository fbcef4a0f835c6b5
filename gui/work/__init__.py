"""The one way to run work off the GUI thread: long-lived worker processes."""
