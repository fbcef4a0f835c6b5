"""The check of a user’s own run: its table is read (`table`), played (`user_run`) and compared (`steps`, `check`)."""
