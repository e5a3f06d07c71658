"""`serve --share`: who is the host, who is a guest, and which seat each of them holds."""
