"""The words and categories that the host offers for a round."""

from zlib import crc32

from host.games.ring.virtual import Table

# None rhymes with "draw", "undo" or "lost".
_OFFERS = {
    "rhyme": "light, cake, rain, bell, sock, beer, tree, ship, moon, gold, fish, song, face, wall, bed, ice, sun",
    "categories": (
        "car brands, pizza toppings, capital cities, dog breeds, breakfast cereals, cocktails, football clubs, fruit, "
        "superheroes, things in a bathroom, musical instruments, cheeses, sports, countries in Africa, vegetables, "
        "chocolate bars, sea creatures"
    ),
}


def offer(table: Table, rule: str) -> str:
    """Each comes once before any comes again, until the deck is reshuffled."""
    if rule not in _OFFERS:
        return ""
    offers, state = _OFFERS[rule].split(", "), table.state
    so_far = sum(card.rank in state.ranks_for(rule) for card in state.used)
    return offers[(crc32(table.seed.encode()) + so_far) % len(offers)]
