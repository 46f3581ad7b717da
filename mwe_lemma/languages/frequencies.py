"""How often a language uses each word, by `wordfreq`'s lists."""

import functools


@functools.cache
def frequencies(language: str) -> dict[str, int]:
    """Words in lower case, the most frequent first, each with its level.

    A level is 100 × log10 of the uses in a billion words, so it runs from 100 to 750, and a word
    that is 100 above another is ten times as frequent.
    """
    import wordfreq

    levels: dict[str, int] = {}
    # `get_frequency_list` would keep its lists for good, for the garbage collector to walk.
    for rank, words in enumerate(wordfreq.read_cBpack(wordfreq.available_languages()[language])):
        levels.update(dict.fromkeys(words, 900 - rank))
    return levels
