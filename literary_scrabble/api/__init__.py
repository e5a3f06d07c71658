"""Each operation, once: Python exports these functions, and the commands and routes call them."""
