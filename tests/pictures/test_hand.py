from io import BytesIO

from PIL import Image, ImageStat

from bot.games.cards import Card, Deck
from bot.games.scene import HandScene, HeldCard
from bot.locales.localizer import Localizer
from bot.locales.text import Text
from bot.pictures import hand_picture, scale
from tests.pictures.scenes import NAMES, pixels

MARK = Text("picture-trump")
ACE = Card("AD")


def picture(*cards, mark=MARK):
    return hand_picture(HandScene(cards, mark), Localizer("en", Deck.SPANISH))


def test_a_hand_depends_only_on_its_cards_and_a_mark_that_is_in_use():
    cards = (HeldCard(ACE),)
    busy = HandScene(cards, lines=(MARK,), prompt=MARK, ahead=MARK)
    assert hand_picture(busy, Localizer("es", Deck.SPANISH, NAMES)) == picture(*cards)
    marked = HeldCard(ACE, marked=True)
    assert picture(marked).draw() != picture(marked, mark=None).draw()


def test_a_dimmed_card_is_plainly_darker():
    def brightness(held):
        return ImageStat.Stat(pixels(picture(held)).crop((380, 50, 520, 230)).convert("L")).mean[0]

    assert brightness(HeldCard(ACE, dimmed=True)) < 0.75 * brightness(HeldCard(ACE))


def test_face_down_cards_all_look_alike():
    backs = Image.open(BytesIO(picture(*[HeldCard(None)] * 5).draw()))
    edges = map(scale.pixels, range(14, 800, 178))
    assert len({backs.crop((x + 5, 25, x + 100, 135)).tobytes() for x in edges}) == 1


def test_alt_text_names_each_card_and_its_state():
    cards = HeldCard(ACE, marked=True, dimmed=True), HeldCard(None)
    assert picture(*cards).alt == (
        "Your cards: ace of coins (Trump, not playable), card 2 face down."
    )
    assert picture().alt == "You hold no cards."


def test_a_logged_picture_gives_no_card_away():
    assert repr(picture(HeldCard(ACE))) == repr(picture(HeldCard(Card("2S"))))
