"""What any board needs only at power-on."""
