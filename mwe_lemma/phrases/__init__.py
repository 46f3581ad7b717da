"""The engines for phrases."""
