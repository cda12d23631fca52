"""Data sets and readers. Nothing here knows of the two methods."""
