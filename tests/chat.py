"""A conversation driven as text, with a clock of its own."""

import shlex
from dataclasses import replace

from host.channels.event_codec import published
from host.commands import arguments, opening
from host.dialogue.context import Context
from host.dialogue.conversation import Conversation
from host.dialogue.screens import views
from host.games import GAMES
from host.language.phrasebook import Phrasebook
from host.language.script import Lines
from host.messages.by_hand import Tapped
from host.messages.hearing import Heard
from host.messages.speech import Manner

CONTEXT = Context(GAMES, Phrasebook(), Lines())


class Chat:
    def __init__(self, command="", terse=True, **context):
        words = shlex.split(command) if isinstance(command, str) else command
        parsed = arguments.parse(words if "--seed" in words else [*words, "--seed", "1"])
        self.context = replace(CONTEXT, **context) if context else CONTEXT
        self.first = opening.first_step(parsed, self.context, lambda note: None)
        self.conversation = Conversation(self.context, self.first, Manner(terse=terse))
        self.now = 0.0
        self.events, self.records = [], []
        self._note(self.conversation.open([], 0.0))

    def _note(self, response):
        self.response = response
        self.last_events = [{"event": name, **fields} for name, fields in map(published, response.events)]
        self.events += self.last_events
        self.records += map(self.context.codec.write_record, response.records)
        self.reply = " ".join(sentence.text for sentence in response.sentences)
        return self.reply

    def type(self, text):
        self.now += 1
        return self._note(self.conversation.typed(text, self.now))

    def tap(self, *labels, actor=None):
        """Press these buttons, which together make one move."""
        self.now += 1
        view = views.view(self.conversation, actor)
        picks = tuple(next(tap.meaning for tap in view.every_tap if tap.label == label) for label in labels)
        return self._note(self.conversation.tapped(Tapped(view.question, picks, actor), self.now))

    def say(self, words, verdict="act", after=7.0, chances=None):
        """Speech that begins `after` seconds from now, with no timer running out meanwhile."""
        start = self.now + after
        self.now = start + 0.7
        heard = Heard(self.conversation.state.question, start, start + 0.5, words, "", verdict, None, chances)
        return self._note(self.conversation.heard(heard, self.now))

    def wait(self, seconds):
        self.now += seconds
        return self._note(self.conversation.tick(self.now))

    @property
    def evening(self):
        return self.conversation.state.step.evening

    @property
    def table(self):
        return self.evening.table

    @property
    def sips(self):
        return {name: sips for name, sips in self.evening.tally.sips.items() if sips}

    @property
    def view(self):
        return views.view(self.conversation)

    def named(self, *names):
        return [event for event in self.events if event["event"] in names]
