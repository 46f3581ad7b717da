"""Running work: processes and signals."""
