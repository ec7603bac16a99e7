"""Cards and tables as images."""

from bot.pictures.card_rows import cards_picture
from bot.pictures.chart import chart_picture
from bot.pictures.hand import hand_picture
from bot.pictures.panel import panel_picture
from bot.pictures.picture import Picture
from bot.pictures.podium import PodiumPlace, podium_picture
from bot.pictures.suit_emoji import suit_emoji_png
from bot.pictures.table import table_picture

__all__ = [
    "Picture",
    "PodiumPlace",
    "cards_picture",
    "chart_picture",
    "hand_picture",
    "panel_picture",
    "podium_picture",
    "suit_emoji_png",
    "table_picture",
]
