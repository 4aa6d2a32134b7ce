"""The requests that are made now and then, and are loaded only for that."""
