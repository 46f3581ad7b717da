"""The kinds of Polish silver, and what they are made from."""
