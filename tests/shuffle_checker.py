"""A second checker that follows docs/shuffles.md alone. It imports nothing of Tapete."""

import hashlib
from collections import Counter
from hashlib import sha256
from itertools import count, product

RANKS = "23456789TJQKA"
DECK = [rank + suit for suit in "SHDC" for rank in RANKS] + ["X1", "X2"]
SHORT_DECK = [card for card in DECK if card[0] not in "89TX"]


def digest(*parts):
    return hashlib.sha256(":".join(map(str, parts)).encode("ascii")).hexdigest()


def commitment(secret):
    return sha256(bytes.fromhex(secret)).hexdigest()


def seed(secret, nonces, *hand):
    return digest(secret, ",".join(nonces), *hand)


def stream(seed, name):
    for i in count():
        yield int(digest(seed, name, i)[:16], 16)


def below(bound, words):
    while (word := next(words)) >= 2**64 - 2**64 % bound:
        pass
    return word % bound


def shuffle(cards, seed, k):
    cards, words = list(cards), stream(seed, f"shuffle-{k}")
    for i in reversed(range(1, len(cards))):
        j = below(i + 1, words)
        cards[i], cards[j] = cards[j], cards[i]
    return cards


def first_dealer(secret, nonces, seats):
    return below(seats, stream(seed(secret, nonces, 0), "dealer"))


def seats_after(dealer, stacks):
    seats = [seat for seat, stack in enumerate(stacks) if stack]
    return [seat for seat in seats if seat > dealer] + [seat for seat in seats if seat <= dealer]


def which(record):
    return [record["hand"], *filter(None, [record.get("candidate")])]


class Stock:
    def __init__(self, record, deck, arrange):
        self.seed = seed(record["secret"], record["nonces"], *which(record))
        self.shuffles, self.pile, self.arrange = 0, [], arrange
        self.renew(deck)

    def renew(self, cards):
        self.cards = shuffle(cards, self.seed, self.shuffles)
        self.shuffles += 1

    def take(self, many):
        taken = []
        for _ in range(many):
            if not self.cards:
                self.renew(self.arrange(self.pile))
                self.pile = []
            taken.append(self.cards.pop(0))
        return taken


def julepe(record, order):
    def events(*types):
        return [event for event in record["events"] if event["type"] in types]

    stock = Stock(record, SHORT_DECK, lambda pile: sorted(pile, key=DECK.index))
    hands = {seat: stock.take(5) for seat in order}
    yield [(event["seat"], event["cards"]) for event in events("deal")] == list(hands.items())
    turn_up = stock.take(1)
    yield [event["card"] for event in events("turn_up")] == turn_up
    for swap in events("swap"):
        stock.pile.append(hands[order[-1]].pop(swap["position"]))
        hands[order[-1]] += turn_up
        yield stock.pile == [swap["discard"]]
    declarations = events("pass", "stay")
    yield [event["seat"] for event in declarations] == (order if events("stay") else order[:-1])
    for event in declarations:
        hand = hands[event["seat"]]
        if event["type"] == "pass":
            stock.pile += hand
            continue
        yield event["draws"] == stock.take(len(event["discards"]))
        stock.pile += event["discards"]
        played = [play["card"] for play in events("play") if play["seat"] == event["seat"]]
        yield sorted(played + event["discards"]) == sorted(hand + event["draws"])


def strength(cards):
    naturals = [card for card in cards if card[0] != "X"]
    ranks = [RANKS.index(card[0]) for card in naturals]
    suited = len({card[1] for card in naturals}) == 1
    wilds = product(range(13), repeat=5 - len(naturals))
    return max(natural_strength([*ranks, *wild], suited) for wild in wilds)


def natural_strength(ranks, suited):
    if sorted(ranks) == [0, 1, 2, 3, 12]:
        ranks = [-1, 0, 1, 2, 3]
    times = Counter(ranks)
    shape = "".join(map(str, sorted(times.values(), reverse=True)))
    if shape == "11111":
        shape += " straight" * (max(ranks) - min(ranks) == 4) + " flush" * suited
    ladder = "11111,2111,221,311,11111 straight,11111 flush,32,41,11111 straight flush,5"
    return ladder.split(",").index(shape), sorted(((n, r) for r, n in times.items()), reverse=True)


def matching(cards, hand):
    return [card for card in cards if card[0] in ("X", hand[0][0]) or card[1] == hand[0][1]]


def roulette_turn(stock, hand):
    if not matching(stock.cards + stock.pile, hand):
        cards = stock.take(5 - len(hand))
        return cards, {"type": "fill", "cards": cards}
    pair = stock.take(2)
    kept = matching(pair, hand)
    if len(kept) == 2 and len(hand) == 4:
        kept = [
            max(pair, key=lambda card: (1,) if card[0] == "X" else (0, strength([*hand, card])))
        ]
    stock.pile += [card for card in pair if card not in kept]
    return kept, {"type": "active", "cards": pair, "kept": kept}


def roulette_deal(record, order):
    stock, hands, expected = Stock(record, DECK, list), {}, []
    for seat in order:
        taken = stock.take(1)
        while taken[-1][0] == "X":
            taken += stock.take(1)
        if taken[:-1]:
            stock.renew(stock.cards + taken[:-1])
        hands[seat] = taken[-1:]
        expected.append({"type": "stock", "seat": seat, "card": taken[-1]})
    while any(len(hand) < 5 for hand in hands.values()):
        for seat, hand in hands.items():
            if len(hand) < 5:
                kept, event = roulette_turn(stock, hand)
                hand += kept
                expected.append({**event, "seat": seat})
    return hands, expected


def poker_roulette(record, order):
    _, expected = roulette_deal(record, order)
    yield expected == [e for e in record["events"] if e["type"] in ("stock", "active", "fill")]


def is_chosen(record, order):
    seat = record["chosen_for"]
    if record["game"] == "poker-roulette":
        hand = roulette_deal(record, order)[0][seat]
        return strength(hand) >= strength(["AS", "6S", "4S", "3S", "2S"])
    stock = Stock(record, SHORT_DECK, list)
    hands, [turn_up] = {each: stock.take(5) for each in order}, stock.take(1)
    trumps = {card[0] for card in hands[seat] if card[1] == turn_up[1]}
    if seat == record["dealer"]:
        return turn_up[0] in "A3"
    return len(trumps) > 2 or (len(trumps) == 2 and ("A" in trumps or trumps <= set("24567J")))


def checks(record, before):
    secret, nonces, stacks = record["secret"], record["nonces"], record["stacks"]
    yield commitment(secret) == record["commitment"]
    if before:
        yield (before["commitment"], before["nonces"]) == (record["commitment"], nonces)
    if record["hand"] == 1:
        yield record["dealer"] == first_dealer(secret, nonces, len(stacks))
    elif before and before["hand"] + 1 == record["hand"]:
        yield record["dealer"] == seats_after(before["dealer"], stacks)[0]
    deal = {"julepe": julepe, "poker-roulette": poker_roulette}[record["game"]]
    order = seats_after(record["dealer"], stacks)
    yield from deal(record, order)
    if "chosen_for" in record:
        row = (record | {"candidate": n} for n in range(record["candidate"] + 1))
        yield [is_chosen(each, order) for each in row] == [False] * record["candidate"] + [True]


def first_difference(records):
    """The index of the first record that was not dealt from its secret, or None."""
    latest = {}
    for index, record in enumerate(records):
        if not all(checks(record, latest.get(record["table"]))):
            return index
        latest[record["table"]] = record
    return None
