"""Slash commands: the rules for registering them, and for a member typing one."""

import regex

from .errors import Impossible, require, require_length

NAME = regex.compile(r"[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}")
SUBCOMMAND, GROUP, STRING, INTEGER, BOOLEAN, USER, CHANNEL, NUMBER = 1, 2, 3, 4, 5, 6, 7, 10
PYTHON_TYPES = {STRING: (str,), INTEGER: (int,), BOOLEAN: (bool,), NUMBER: (int, float)}
MAX_INTEGER = 2**53 - 1
IN_SERVER, IN_DM = 0, 1


def check_commands(commands):
    require_length(commands, "commands", 0, 100)
    _check_siblings(commands)
    for command in commands:
        size = _check_node(command)
        require(size <= 8000, f"/{command['name']} has {size} characters, over 8000")


def _wordings(node, field):
    return [node.get(field) or "", *(node.get(f"{field}_localizations") or {}).values()]


def _check_siblings(nodes):
    translations = [node.get("name_localizations") or {} for node in nodes]
    for locale in {None}.union(*translations):
        pairs = zip(nodes, translations, strict=True)
        names = [translated.get(locale, node["name"]) for node, translated in pairs]
        require(len(set(names)) == len(names), f"names are duplicated in {names}")


def _check_node(node):
    """Check a command or an option; return the characters that it counts for."""
    names, descriptions = _wordings(node, "name"), _wordings(node, "description")
    for name in names:
        require(NAME.fullmatch(name) and name == name.lower(), f"command name {name!r} is invalid")
    for description in descriptions:
        require_length(description, f"description of {names[0]}", 1, 100)
    for bound in ("min_value", "max_value"):
        require(abs(node.get(bound) or 0) <= MAX_INTEGER, f"{bound} of {names[0]} is too large")
    size = max(map(len, names)) + max(map(len, descriptions))

    choices, options = node.get("choices") or [], node.get("options") or []
    require_length(choices, f"choices of {names[0]}", 0, 25)
    for choice in choices:
        for name in _wordings(choice, "name"):
            require_length(name, "choice name", 1, 100)
        size += max(map(len, _wordings(choice, "name"))) + len(str(choice["value"]))
    require_length(options, f"options of {names[0]}", 0, 25)
    _check_siblings(options)
    required = [bool(option.get("required")) for option in options]
    require(required == sorted(required, reverse=True), "required options must come first")
    return size + sum(map(_check_node, options))


def invocation(member, channel, line, given):
    """The interaction data for `/line`, if the client would let the member send it."""
    name, *path = line.removeprefix("/").split()
    commands = channel.discord.commands
    if name not in commands:
        raise Impossible(f"/{name} is not among the registered commands {list(commands)}")
    node = commands[name]
    _check_offered(node, member, channel)
    data = leaf = {"id": node["id"], "name": name, "type": 1, "resolved": {}}
    for word in path:
        if word not in (subcommands := _subcommands(node)):
            raise Impossible(f"/{line}: {word!r} is not among {list(subcommands)}")
        node = subcommands[word]
        leaf["options"] = [{"name": word, "type": node["type"]}]
        leaf = leaf["options"][0]
    if subcommands := _subcommands(node):
        raise Impossible(f"/{line} needs one of {list(subcommands)}")
    options = {option["name"]: option for option in node.get("options") or ()}
    required = {key for key, option in options.items() if option.get("required")}
    if not required <= given.keys() <= options.keys():
        raise Impossible(f"/{line} takes {list(options)} and requires {sorted(required)}")
    leaf["options"] = [
        {"name": key, "type": options[key]["type"], "value": _value(options[key], value, data)}
        for key, value in given.items()
    ]
    return data


def _subcommands(node):
    options = node.get("options") or ()
    return {option["name"]: option for option in options if option["type"] in (SUBCOMMAND, GROUP)}


def _check_offered(command, member, channel):
    if channel.server:
        needed = int(command.get("default_member_permissions") or 0)
        offered = member.permissions & needed == needed
    else:
        offered = command.get("dm_permission") is not False
    contexts = command.get("contexts") or (IN_SERVER, IN_DM)
    if not offered or (IN_SERVER if channel.server else IN_DM) not in contexts:
        raise Impossible(f"/{command['name']} is hidden from {member} in {channel}")


def _value(option, value, data):
    resolved = data["resolved"]
    if option["type"] == USER:
        resolved.setdefault("users", {})[str(value.id)] = value.user.payload()
        if value.id in value.server.members:
            resolved.setdefault("members", {})[str(value.id)] = value.payload()
        return str(value.id)
    if option["type"] == CHANNEL:
        permissions = {"permissions": str(value.permissions)}
        resolved.setdefault("channels", {})[str(value.id)] = value.payload() | permissions
        return str(value.id)
    if type(value) not in PYTHON_TYPES[option["type"]] or not _fits(option, value):
        raise Impossible(f"{value!r} does not fit {option}")
    return value


def _fits(option, value):
    if choices := option.get("choices"):
        return value in [choice["value"] for choice in choices]
    if isinstance(value, str):
        return (option.get("min_length") or 1) <= len(value) <= (option.get("max_length") or 6000)
    least, most = option.get("min_value"), option.get("max_value")
    in_bounds = (least is None or value >= least) and (most is None or value <= most)
    return in_bounds and abs(value) <= MAX_INTEGER
