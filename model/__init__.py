"""The maths and the data of Logit Lab. Nothing here knows Qt or words a message."""

__version__ = "0.3.0"
