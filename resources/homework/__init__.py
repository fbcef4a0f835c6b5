"""The functions of an exported script. They are read as text, so they ship as source."""
