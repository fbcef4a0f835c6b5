"""The check of a user’s own run: it is read (`table`), played (`user_run`) and judged (`steps`, `check`, `result`)."""
