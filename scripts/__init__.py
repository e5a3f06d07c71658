"""What rebuilds the bundled data. None of it is in the wheel."""
