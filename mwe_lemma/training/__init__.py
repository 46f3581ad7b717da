"""Runs a recipe: gathers data, trains and exports. Needs the `train` extra."""
