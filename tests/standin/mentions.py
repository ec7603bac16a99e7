"""Whom a text really mentions, given `allowed_mentions`."""

import re

from .errors import require

MENTION = re.compile(r"<@!?(?P<users>\d+)>|<@&(?P<roles>\d+)>|@(?P<everyone>everyone|here)")


def mentioned(text, allowed, *, by_token):
    """User ids as integers; "@everyone", "@here" and "<@&role>" as written."""
    if allowed is None:
        allowed = {"parse": ["users"] if by_token else ["users", "roles", "everyone"]}
    parse = allowed.get("parse") or ()
    for kind in ("users", "roles"):
        require(not (kind in parse and allowed.get(kind)), f"{kind} are both parsed and listed")
    found = set()
    if "@" not in text:
        return found
    for match in MENTION.finditer(text):
        kind = match.lastgroup
        if kind in parse or match[kind] in map(str, allowed.get(kind) or ()):
            found.add(int(match[kind]) if kind == "users" else match[0])
    return found
