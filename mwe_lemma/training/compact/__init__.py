"""Training the compact Polish engine."""
