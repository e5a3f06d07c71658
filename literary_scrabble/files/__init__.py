"""Bytes on disk: where they live, what kind they are, and how they are read and written."""
