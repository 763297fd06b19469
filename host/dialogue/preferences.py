"""What the table can ask of the host's voice and sounds. These are kept in the settings, from one night to the next."""

from dataclasses import replace

from host.dialogue import roster
from host.dialogue.exchange import Exchange
from host.dialogue.talk import named
from host.engine import intents
from host.engine.game import Line, Move, Record
from host.engine.meaning import Meaning
from host.evening.actions import Nickname
from host.messages import MOST_PRONOUNCED, VOICES


def apply(exchange: Exchange, meaning: Meaning) -> None:
    state, manner = exchange.state, exchange.state.manner
    match meaning:
        case intents.SoundsOn() | intents.SoundsOff():
            state.manner = replace(manner, sounds=isinstance(meaning, intents.SoundsOn))
            exchange.say(Line(meaning.intent))
        case intents.Voices():
            exchange.say(Line("voice.choices"))
        case intents.NextVoice():
            _choose_voice(exchange, VOICES[(VOICES.index(manner.voice) + 1) % len(VOICES)])
        case intents.Pronounce():
            _pronounce(exchange, named(meaning), roster.tidy(meaning.guest))
        case intents.VoiceLinda() | intents.VoiceJohn() | intents.VoiceCori():
            _choose_voice(exchange, meaning.intent.removeprefix("voice-"))


def _choose_voice(exchange: Exchange, voice: str) -> None:
    state = exchange.state
    exchange.say(Line("voice.same" if voice == state.manner.voice else "voice.changing", voice=Line(f"voice.{voice}")))
    state.manner = replace(state.manner, voice=voice)


def _pronounce(exchange: Exchange, player: str, sound: str) -> None:
    """Tonight it works as a nickname does, in speaking and in hearing. On later nights the settings supply it."""
    state, move = exchange.state, Move(f"pronounce {player}", (Nickname(player, sound),))
    step = exchange.step.then(move, exchange.context.rules)
    exchange.response.records.append(Record(moves=(move,)))
    exchange.advance(step)
    others = [pair for pair in state.manner.pronounced if pair[0] != player.casefold()]
    state.manner = replace(state.manner, pronounced=(*others[1 - MOST_PRONOUNCED :], (player.casefold(), sound)))
