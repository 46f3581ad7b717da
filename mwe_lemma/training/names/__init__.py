"""Training the name finder."""
