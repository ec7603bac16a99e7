"""Whom a member's chips came from, for a moderator who suspects that they were handed over."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction

from storage import Repository
from storage.records import Cause


@dataclass(frozen=True, slots=True)
class Source:
    name: str
    chips: int  # from them, less what went to them
    times: int  # hands or gifts in which chips passed between the two
    user_id: int = 0


async def sources(
    repository: Repository, guild_id: int, user_id: int, cause: Cause
) -> list[Source]:
    """List sources, biggest first. A hand's losers are taken to pay its winners in proportion."""
    dealings = await repository.statements.dealings(guild_id, user_id, cause)
    shares: dict[int, list[Fraction]] = defaultdict(list)
    for nets in dealings.transfers:
        own = nets[user_id]
        others = {other: net for other, net in nets.items() if net * own < 0}
        for other, net in others.items():
            shares[other].append(Fraction(own * net, sum(others.values())))
    found = [Source(dealings.names[o], round(sum(s)), len(s), o) for o, s in shares.items()]
    return sorted(found, key=lambda source: (-source.chips, source.name))
