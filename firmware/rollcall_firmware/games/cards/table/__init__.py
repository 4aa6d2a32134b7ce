"""Table: real dice."""
