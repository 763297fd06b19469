"""Names, as the voice reads them."""

import re

import pytest

from host.language.script import Lines
from host.voice.engine import speakable
from tests.chat import Chat

NAMES = {
    "Henry II": "Henry the second",
    "henry viii": "henry the eighth",
    "Henry the VIII": "Henry the eighth",
    "Henry V": "Henry the fifth",
    "Elizabeth I": "Elizabeth the first",
    "Louis XIV": "Louis the fourteenth",
    "Anna VI": "Anna the sixth",
    "Tom 3rd": "Tom the third",
    "Tom Jr.": "Tom Junior",
    "tom jr": "tom Junior",
    "Tom, Jr.": "Tom Junior",
    "TOM JR": "Tom Junior",
    "Tom Snr": "Tom Senior",
    "Tom Sr.": "Tom Senior",
    "Dr. Bob": "Doctor Bob",
    "Dr.Bob": "Doctor Bob",
    "Mr. T": "Mister T",
    "Mrs. Jones": "Missus Jones",
    "Ms Li": "Miz Li",
    "St. John": "Saint John",
    "Sgt Pepper": "Sergeant Pepper",
    "Col. Mustard": "Colonel Mustard",
    "Prof. Oak III": "Professor Oak the third",
    "J.R.": "J R",
    "A.J.": "Eigh J",
    "J. R. Smith": "J R Smith",
    "Tom B.": "Tom B",
    "Tom A": "Tom Eigh",
    "A": "Eigh",
    "BOB": "Bob",
    "Tom #2": "Tom number 2",
}
AS_TYPED = ["Malcolm X", "Tom V", "Li Xi", "Vi", "Liv", "JR", "MS", "DJ", "Col", "Gen", "Drew", "Mary-Jo", "O'Neil"]
SENTENCES = ["{} drinks two.", "Your turn, {}.", "It's {}'s deal.", "Ann and {}, one sip each.", "Over to {}!"]


@pytest.mark.parametrize(("name", "spoken"), [*NAMES.items(), *zip(AS_TYPED, AS_TYPED, strict=True)])
def test_a_name_is_read_as_a_person_would_wherever_it_stands(name, spoken):
    assert [speakable(each.format(name)) for each in SENTENCES] == [each.format(spoken) for each in SENTENCES]


def test_the_hosts_own_words_are_left_alone():
    lines = Lines()
    texts = {text for entry in lines.entries.values() for text in (*entry.say, entry.first)}
    plain = {re.sub(r"{.*?}", "someone", text).replace('"', "") for text in texts}
    sentences = {" ".join(sentence.split()) for text in plain for sentence in re.split(r"(?<=[.!?]) ", text)}
    assert [each for each in sentences if not re.search(r"[][<>/_`]", each) and speakable(each) != each] == []


@pytest.mark.parametrize(
    ("sentence", "phonemes"),
    [
        ("Henry II drinks.", "hɛnɹi ðə sɛkənd dɹɪŋks."),
        ("Tom Jr.'s deal.", "tɑːm dʒuːnjɚz diːl."),
        ("Dr. Bob drinks.", "dɑːktɚ bɑːb dɹɪŋks."),
        ("Ms. Jones drinks.", "mɪz dʒoʊnz dɹɪŋks."),
        ("Mrs. Jones drinks.", "mɪsəs dʒoʊnz dɹɪŋks."),
        ("Tom A. drinks.", "tɑːm eɪ dɹɪŋks."),
        ("Tom A.'s deal.", "tɑːm eɪz diːl."),
        ("J. R. Smith drinks.", "dʒeɪ ɑːɹ smɪθ dɹɪŋks."),
    ],
)
def test_pipers_phonemiser_gives_the_right_sounds_in_one_breath(sentence, phonemes):
    from piper.phonemize_espeak import EspeakPhonemizer

    (breath,) = EspeakPhonemizer().phonemize("en-us", speakable(sentence))
    assert re.sub("[\u02c8\u02cc\u02b2]", "", "".join(breath)) == phonemes


def test_printed_names_stay_as_typed():
    chat = Chat(["play", "dealer", "--players", "Henry II,Tom Jr.", "--dealer", "Tom Jr."])
    last = chat.response.sentences[-1]
    assert "Henry II" in last.text and "Henry the second" in speakable(last.aloud)
