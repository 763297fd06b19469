"""What the synthetic voices say at each kind of question, and what it should be heard as."""

from host.engine.cards import DECK, Rank, Suit

PLAYERS = ("Ann", "Bob", "Cat", "Dan", "Emily", "Frank")
NEWCOMERS = "Alex Ben Chloe David Emma Grace Hannah James Kate Laura Mike Olivia Paul Rachel Sarah Tom".split()
RANKS = [str(rank) for rank in Rank]

Prompts = list[tuple[str, str]]


def _same(*texts: str) -> Prompts:
    return [(text, text) for text in texts]


def _a(rank: str) -> str:
    return f"an {rank}" if rank in ("eight", "ace") else f"a {rank}"


_CARRIERS = ("{a}", "is it {a}?", "um, {rank}", "I'll say the {rank}", "I'll go with {rank}", "how about {a}?")
_LOOSE = (
    "I think {rank}",
    "{rank}, mate",
    "{rank}, please",
    "it's got to be {a}",
    "okay, {rank}",
    "I'm going {rank}",
    "maybe {a}",
    "oh god, {rank}",
    "{rank}, I reckon",
)
_ADVICE = (
    "say {rank}!",
    "it's never {a}",
    "I knew it was {a}",
    "{a}! I knew it!",
    "go for the {rank}, mate",
    "why would you say {rank}?",
    "there's only one {rank} left",
    "you should have said {rank}",
    "it can't be {a}",
    "I had {a} last time",
    "not another {rank}",
    "he always picks {rank}",
)

# scene: (the question's kind, its prompts). An empty meaning is talk, to be left alone. A new set of words is one line.
SCENES: dict[str, tuple[str, Prompts]] = {
    "faces": ("rank", [*_same("jack", "queen", "king", "ace", "eight"), ("deuce", "two")] * 3),
    "cards": ("rank", _same(*map(str, DECK[1::2]), *RANKS[-4:])),
    "carriers": (
        "rank",
        [(_CARRIERS[(n + k) % 6].format(a=_a(rank), rank=rank), rank) for n, rank in enumerate(RANKS) for k in (0, 3)],
    ),
    "loose": (
        "rank",
        [(text.format(a=_a(rank), rank=rank), rank) for n, text in enumerate(_LOOSE) for rank in RANKS[n % 5 :: 5]],
    ),
    "whole-cards": (
        "card",
        [*_same(*map(str, DECK[::3])), *((f"{card.rank!s} {card.suit}", str(card)) for card in DECK[1::9])],
    ),
    "suits": ("play", [*_same(*Suit) * 3, *((f"bet {suit}", f"bet {suit}") for suit in Suit), *_same("same again")]),
    "hint-words": (
        "hint",
        [
            *_same("higher", "lower", "correct", "wrong", "no") * 2,
            *((text, "higher") for text in ("up", "too low", "nope higher")),
            *((text, "lower") for text in ("down", "too high", "nope lower")),
            ("nope", "no"),
            ("yep", "yes"),
            ("you got it", "correct"),
        ],
    ),
    "colours": ("colour", [*_same("red", "black") * 4, ("fire", "red"), ("smoke", "black")]),
    "sides": ("inside-outside", _same("inside", "outside") * 4),
    "ring-draws": (
        "ring-draw",
        [
            *((text, "draw") for text in ("draw", "draw a card", "next card") * 2),
            *_same(*(f"{name} was last" for name in PLAYERS[::2]), *(f"{name} answered" for name in PLAYERS[1::2])),
        ],
    ),
    "ring-losers": ("ring-round", [*_same(*(f"{name} lost" for name in PLAYERS)), ("nobody lost", "nobody")]),
    "fast-table": (
        "dealer-guess",
        [
            (text, text.replace(" ", ", "))
            for text in (
                *(f"{rank} {hint}" for rank, hint in zip(RANKS[1:9], ("higher", "lower") * 4, strict=True)),
                "seven higher ten lower",
                "nine lower four higher",
                "six higher jack correct",
            )
        ],
    ),
    "names": (
        "players",
        [
            *_same(*PLAYERS, "Ann and Bob", "Cat and Frank", "Dan and Emily", "nobody", "everyone", "everyone but Cat"),
            ("Bob, Dan and Emily", "Bob and Dan and Emily"),
        ],
    ),
    "newcomers": ("setup-players", [*_same(*NEWCOMERS), *((f"I'm {name}", name) for name in NEWCOMERS[::4])]),
    "commands": (
        "rank",
        [
            *_same("undo", "repeat", "help", "score", "what's left", "less talk"),
            *((f"host, {text}", text) for text in ("pause", "quit", "skip Bob", "last round", "new game", "louder")),
            ("whose turn is it?", "whose turn"),
            ("Ann's not drinking", "sober Ann"),
            *((f"I said {rank}", f"i said {rank}") for rank in ("eight", "five", "queen")),
            *((f"no, {rank}", f"i said {rank}") for rank in ("eight", "nine", "six")),
        ],
    ),
    "card-talk": (
        "rank",
        [(text.format(a=_a(rank), rank=rank), "") for n, text in enumerate(_ADVICE) for rank in RANKS[n % 4 :: 4]],
    ),
}
