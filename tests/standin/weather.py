"""Any failure, on any route: Discord's whole list of errors, made-up ones, hangs and nonsense."""

import random
from collections import Counter

from .faults import Fault

# The JSON error codes in Discord's documentation, August 2026.
_SPANS = """
0 10001-10016 10020-10021 10026-10033 10036 10038 10049-10050 10057 10059-10063 10065-10071
10087 10097 10124 10129 20001-20002 20009 20012 20015-20016 20018 20022 20024 20028-20029
20031 20035 30001-30005 30007-30008 30010-30011 30013 30015-30016 30018-30019 30030-30035
30037-30040 30042 30045-30048 30052 30056 30058 30060-30061 40001-40007 40009 40012
40018-40019 40032-40033 40041 40043 40058 40060-40062 40066-40067 40074 40094 40333
50001-50017 50019-50021 50024-50028 50033-50036 50039 50041 50045-50046 50054-50055 50057
50067-50068 50070 50073-50074 50080-50081 50083-50086 50091 50095 50097 50101 50109-50110
50123-50124 50131-50132 50138 50144-50146 50151 50159-50163 50167 50173 50178 50192 50278
50600 60003 80004 90001-90002 110000-110001 130000 150006 160002 160004-160007 160014
170001-170007 180000 180002 200000-200001 220001-220004 240000 340015 350000-350001 400001
500000 520000-520004 520006 530000-530004 530006-530007
"""
PUBLISHED_CODES = [
    code
    for span in _SPANS.split()
    for code in range(int(span.split("-")[0]), int(span.split("-")[-1]) + 1)
]
REFUSALS = (400, 401, 403, 404, 405)
MADE_UP_REFUSALS = (402, 408, 409, 413, 418, 422, 451)
SERVER_ERRORS = (500, 502, 503, 504, 520, 524)
A_PROXYS_PAGE = "<html>One moment, please</html>"
ODD_BODIES = ("{}", "[]", "null", '{"id": "1', '{"resource": 7}', '{"resource": {"message": []}}')


class Weather:
    """Spoils a `share` of requests. A hang or a rate limit lasts up to `longest` seconds."""

    def __init__(self, seed, share, longest=45.0):
        self.share, self.longest = share, longest
        self.kinds, self.codes = Counter(), set()
        self._random = random.Random(seed)

    def draw(self):
        if self._random.random() >= self.share:
            return None
        kinds = {
            self._published_refusal: 50,
            self._made_up_refusal: 15,
            self._server_error: 10,
            self._rate_limit: 10,
            self._hang: 10,
            self._dropped_connection: 5,
            self._unreadable_reply: 10,
        }
        [kind] = self._random.choices(list(kinds), list(kinds.values()))
        fault = Fault(method="*", path="*", **kind(self._random))
        self.kinds[kind.__name__.strip("_").replace("_", " ")] += 1
        self.codes.add(fault.code)
        return fault

    def _published_refusal(self, chance):
        return {"status": chance.choice(REFUSALS), "code": chance.choice(PUBLISHED_CODES)}

    def _made_up_refusal(self, chance):
        status = chance.choice(REFUSALS + MADE_UP_REFUSALS)
        return {"status": status, "code": chance.randrange(600_000, 1_000_000)}

    def _server_error(self, chance):
        return {"status": chance.choice(SERVER_ERRORS), "after": chance.random() < 0.5}

    def _rate_limit(self, chance):
        scope = chance.choices(["user", "shared", "global"], [10, 10, 1])[0]
        seconds = chance.uniform(0, 1 if scope == "global" else self.longest)
        return {"status": 429, "scope": scope, "retry_after": round(seconds, 3)}

    def _hang(self, chance):
        return {"delay": chance.uniform(0, self.longest), "after": chance.random() < 0.5}

    def _unreadable_reply(self, chance):
        status, body = chance.choice((None, None, 400, 429)), chance.choice(ODD_BODIES)
        if chance.random() < 0.3:
            return {"status": status, "body": A_PROXYS_PAGE}
        return {"status": status, "body": body, "after": status is None}

    def _dropped_connection(self, chance):
        return {"drop": True, "after": chance.random() < 0.5}
