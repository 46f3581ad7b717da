"""Solr's file of synonyms, which Elasticsearch and OpenSearch read too."""

import re
from collections.abc import Iterable

# A comma ends a term, => makes a mapping, and # starts a comment. A backslash escapes any of them.
_SPECIAL = re.compile(r"[\\,#]|=(?=>)")


def synonyms_line(terms: Iterable[str]) -> str:
    """The distinct terms as each other's synonyms, or nothing if there is only one."""
    distinct = dict.fromkeys(" ".join(term.split()) for term in terms)
    if len(distinct) < 2:
        return ""
    return ", ".join(_SPECIAL.sub(r"\\\g<0>", term) for term in distinct) + "\n"
