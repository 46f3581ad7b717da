"""Addresses, file names, hashtags, mentions and emoticons: each is one token, and its own lemma."""

import regex

# The commoner top-level domains and file types. One that is also a common word of some language,
# such as de or to, is left out, and is an ending only after what is no word.
_ENDINGS = (
    "com org net edu gov info biz int io ai app dev xyz online shop eu pl no se dk fi nl fr uk ch "
    "cz sk ua ru lt us cat tv fm "
    "pdf doc docx xls xlsx ppt pptx odt ods rtf txt csv tsv xml json yaml yml toml ini cfg log md "
    "htm html php css js py java cpp sh sql exe msi dll bat apk dmg iso zip rar 7z gz tar "
    "jpg jpeg png gif svg webp heic bmp tif tiff psd mp3 mp4 wav avi mov mkv epub"
).split()
_ENDING = "|".join([*_ENDINGS, *map(str.upper, _ENDINGS)])

# To be used with regex.VERBOSE.
ADDRESS = rf"""
      (?: (?i:https?://|ftp://|www\.) | (?<![\w.+-]) [\w.+-]++ @ (?=\w) | \b[A-Z]:\\ ) \S*[\w/]
    | (?<![\w/-]) (?: [\w-]*+ / )*+ (?: \w[\w-]*+ \. )+ (?: {_ENDING} )
        (?! [\w'’] | -\w ) (?: / (?: \S*[\w/] )? )?
    | (?<![\w&\#@]) (?: \# \d*+ \p{{L}} \w*+ | @ \w++ (?: \. [\p{{Ll}}\d] \w*+ )*+ )
    | (?: [:;=] [-'^]? (?: \)++ | \(++ | D++ | [PpO*/|] ) | </?3++ | \^_*\^ | -_+- | \b[xX]D++ )
        (?! [\w/"„«] )
"""
_COPIED = regex.compile(
    rf"{ADDRESS} | [\w.-]*\p{{L}}\w \. \p{{Ll}}[\p{{Ll}}\d]{{0,3}}", regex.VERBOSE
)


def is_address(form: str) -> bool:
    return _COPIED.fullmatch(form) is not None
