"""What the table can ask of the host's voice and sounds. These are kept in the settings, from one night to the next."""

from dataclasses import replace

from host.dialogue.setup import guest_names
from host.dialogue.state.response_builder import ResponseBuilder
from host.engine import intents
from host.engine.lines import Line
from host.engine.meaning import Meaning
from host.engine.moves import Move, Record
from host.engine.replies import named
from host.evening.actions import Nickname
from host.messages.speech import MOST_PRONOUNCED, VOICES


def apply(builder: ResponseBuilder, meaning: Meaning) -> None:
    state, manner = builder.state, builder.state.manner
    match meaning:
        case intents.SoundsOn() | intents.SoundsOff():
            state.manner = replace(manner, sounds=isinstance(meaning, intents.SoundsOn))
            builder.say(Line(meaning.intent))
        case intents.Voices():
            builder.say(Line("voice.choices"))
        case intents.NextVoice():
            _choose_voice(builder, VOICES[(VOICES.index(manner.voice) + 1) % len(VOICES)])
        case intents.Pronounce():
            _pronounce(builder, named(meaning), guest_names.tidy(meaning.guest))
        case intents.VoiceLinda() | intents.VoiceJohn() | intents.VoiceCori():
            _choose_voice(builder, meaning.intent.removeprefix("voice-"))


def _choose_voice(builder: ResponseBuilder, voice: str) -> None:
    state = builder.state
    builder.say(Line("voice.same" if voice == state.manner.voice else "voice.changing", voice=Line(f"voice.{voice}")))
    state.manner = replace(state.manner, voice=voice)


def _pronounce(builder: ResponseBuilder, player: str, sound: str) -> None:
    """Tonight it works as a nickname does, in speaking and in hearing. On later nights the settings supply it."""
    state, move = builder.state, Move(f"pronounce {player}", (Nickname(player, sound),))
    step = builder.step.then(move, builder.context.rules)
    builder.response.records.append(Record(moves=(move,)))
    builder.advance(step)
    others = [pair for pair in state.manner.pronounced if pair[0] != player.casefold()]
    state.manner = replace(state.manner, pronounced=(*others[1 - MOST_PRONOUNCED :], (player.casefold(), sound)))
