"""From an experiment to a recorded run."""
