"""The measurements in the docs. Each module starts with its command."""
