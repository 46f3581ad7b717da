"""A recipe: everything that decides which model comes out, in a TOML file."""
