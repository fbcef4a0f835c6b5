"""The one solver: a damped Newton's method, and what decides whether its result can be trusted."""
