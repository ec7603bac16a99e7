"""How the stand-in says no: to the bot (`ApiError`) and to a test (the rest)."""

# Refusals that no state of the world excuses: the bot sent something wrong, or too late.
BOT_AT_FAULT = {0, 10062, 40005, 40060, 50006, 50035, 50109}


class ApiError(Exception):
    def __init__(self, status, code, message, *, retry_after=None, scope="user", excused=False):
        super().__init__(message)
        self.status, self.code, self.message = status, code, message
        self.retry_after, self.scope = retry_after, scope
        self.excused = excused  # the bot could not have known

    @property
    def is_violation(self):
        return self.code in BOT_AT_FAULT and self.status not in (401, 429) and not self.excused

    def body(self):
        body = {"code": self.code, "message": self.message}
        if self.status == 429:
            body |= {"retry_after": self.retry_after, "global": self.scope == "global"}
        return body


class Impossible(AssertionError):
    """The test asked a member for something that Discord's client would not let them do."""


class Unanswered(AssertionError):
    """The member saw "This interaction failed"."""


def require(condition, problem):
    if not condition:
        raise ApiError(400, 50035, f"Invalid Form Body: {problem}")


def require_length(value, name, least, most):
    length = len(value or "")
    if not least <= length <= most:
        require(False, f"{name} has length {length}, not {least} to {most}")


def too_fast(retry_after, scope="user"):
    return ApiError(429, 0, "You are being rate limited.", retry_after=retry_after, scope=scope)
