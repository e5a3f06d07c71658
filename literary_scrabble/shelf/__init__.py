"""The shelf: where books are kept, what they are called, and how they are downloaded."""
