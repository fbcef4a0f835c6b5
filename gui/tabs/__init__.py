"""The views under the cost curve."""
