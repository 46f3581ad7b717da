"""Word by word: tokenising, edit rules, lexicons and the tagger."""
