"""The report of /admin diagnose. It names no server, channel or member, so it can be shared."""

from dataclasses import dataclass
from enum import Enum

import discord

from bot import __version__
from bot.locales.localizer import Localizer
from bot.locales.text import Text
from cogs.messaging.screen import SLATE, Screen, lines
from cogs.screens.common import dotted, small


class Verdict(Enum):
    WORKS = "✅"
    FAILS = "❌"
    SKIPPED = "➖"


@dataclass(frozen=True, slots=True)
class Finding:
    check: str
    verdict: Verdict
    detail: Text | None = None


def diagnosis_screen(
    findings: list[Finding], interaction: discord.Interaction, say: Localizer
) -> Screen:
    setting = dotted(
        f"Tapete {__version__}",
        f"discord.py {discord.__version__}",
        interaction.channel.type.name if interaction.channel else "",
        f"{interaction.app_permissions.value:#x}",
    )
    report = lines(setting, (_line(finding, say) for finding in findings)).replace("`", "'")
    failed = sum(finding.verdict is Verdict.FAILS for finding in findings)
    title, advice = say("diagnosis-title", failed=failed), small(say("diagnosis-advice"))
    return Screen((title, f"```\n{report}\n```", advice), SLATE)


def _line(finding: Finding, say: Localizer) -> str:
    line = f"{finding.verdict.value} {say(f'diagnosis-check-{finding.check}')}"
    return f"{line}: {say(finding.detail)}" if finding.detail else line
