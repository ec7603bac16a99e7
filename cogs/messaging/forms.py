"""A form that a member fills in. Its answer is routed by its id, like any tap."""

from discord import ui


def text_box(
    name: str,
    label: str,
    value: object = None,
    *,
    hint: str | None = None,
    example: str | None = None,
    required: bool = True,
    longest: int = 24,
) -> ui.Label[ui.Modal]:
    default = None if value is None else str(value)
    box = ui.TextInput[ui.Modal](
        custom_id=name, default=default, placeholder=example, required=required, max_length=longest
    )
    return ui.Label(text=label, description=hint, component=box)


def form(title: str, answer_id: str, *fields: ui.Label[ui.Modal]) -> ui.Modal:
    modal = ui.Modal(title=title, custom_id=answer_id)
    for field in fields:
        modal.add_item(field)
    modal.stop()  # or discord.py would remember it
    return modal
