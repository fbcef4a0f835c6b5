"""A challenge is a scene with a goal. This package holds goals and attempts, and judges them."""
