"""One utterance, carried out: its moves in order until one doesn't fit, with checks and corrections on the way."""

from dataclasses import replace

from host.dialogue import controls, repair, routing, telling
from host.dialogue.context import Context
from host.dialogue.state import DialogueState, Pending, Response
from host.dialogue.talk import Amend, Check, Clarify, Complete, Control, Cue, Do, Reply, Say
from host.engine.game import Event, Line, Move, Record, Refused
from host.engine.meaning import Meaning, Utterance
from host.evening.history import Step

LATE_CORRECTION = 12.0  # Seconds. After this, "I said seven" is more likely about a guess that went unheard.


class Exchange:
    def __init__(self, context: Context, standing: DialogueState) -> None:
        self.context = context
        self.state = standing
        self.response = Response()
        self.book = context.book_for(standing.step.evening)
        self.moved = False
        self.reopens = ""  # Which wording of the open question ends the reply: "ask", "full" or none.

    @property
    def step(self) -> Step:
        return self.state.step

    @property
    def had_effect(self) -> bool:
        return bool(self.moved or self.reopens or self.response.lines or self.response.overtakes)

    def take(self, utterance: Utterance, cue: Cue) -> None:
        pending, self.state.pending = self.state.pending, None
        try:
            if pending:
                self._answer(pending, utterance, cue)
            else:
                self._utterance(utterance, cue)
        except Refused as refusal:
            # Speech that doesn't fit, or that was barely heard, is far more often talk than a mistake.
            if cue.sure and not (refusal.line.name == "not-now" and (cue.spoken or self.moved)):
                self.response.lines.append(refusal.line)
        if pending and not self.had_effect:
            self.state.pending = pending

    def _answer(self, pending: Pending, utterance: Utterance, cue: Cue) -> None:
        asking, first, book = pending.asking, utterance.moves[0], self.book
        earlier = replace(cue, spoken=pending.spoken, sure=True, confirmed=isinstance(asking, Check))
        rest = replace(utterance, moves=utterance.moves[1:], mends="")
        if isinstance(asking, Clarify) and first.intent in book.kinds[asking.kind].answers and cue.sure:
            asked, *later = pending.utterance.moves
            whole = replace(asked, values=asked.values + first.values)
            self._utterance(replace(pending.utterance, moves=(whole, *later), addressed=True), earlier)
        elif isinstance(asking, Check) and first.intent in ("yes", "no"):
            self._yes_or_no(pending, asking, first.intent == "yes", earlier, cue)
            self._moves(rest, cue)
        elif isinstance(asking, Check) and asking.implied_by and first.intent in book.kinds[asking.implied_by].answers:
            if cue.sure:
                self._utterance(pending.utterance, earlier)
                self._moves(utterance, cue)
        # Said twice is as good as a yes, except for what people shout twice at the music.
        elif utterance.moves == pending.utterance.moves and not (cue.spoken and book.needs_check(utterance)):
            self._utterance(pending.utterance, earlier)
        else:
            # "No, eight" here is about the check, and mends an earlier move only if the check would have.
            same_sort = any(move.intent == first.intent for move in pending.utterance.moves)
            mends = pending.utterance.mends if utterance.mends or same_sort else ""
            self._utterance(replace(utterance, mends=mends), cue)

    def _yes_or_no(self, pending: Pending, check: Check, yes: bool, earlier: Cue, cue: Cue) -> None:
        if not cue.sure and (pending.offer or self.book.needs_check(pending.utterance)):
            self._ask(pending, Line("say-again"))  # Too much hangs on it to go by a doubtful word.
        elif pending.offer:
            controls.take_up(self, pending.offer if yes else None)
        elif instead := check.yes if yes else check.no:
            self._utterance(Utterance((instead,)), earlier)
        elif yes:
            self.state.failures = 0
            self._utterance(pending.utterance, earlier)
        else:
            self.state.queried = ""
            self.state.reject(self.book.label(pending.utterance.moves[0]))
            self.response.lines.append(Line("check.dropped"))
            self.reopens = "" if self.state.paused else "full"

    def _utterance(self, utterance: Utterance, cue: Cue) -> None:
        book, first = self.book, utterance.moves[0]
        if cue.spoken and not cue.confirmed and book.needs_check(utterance):
            key = f"check.{first.intent}"
            line = Line(
                key if key in self.context.lines.entries else "check", said=book.label(first), player=first.name
            )
            self._ask(Pending(Check(line), utterance))
        elif self._is_correction(utterance, cue) and (mended := repair.correct(self.step, self.context, first, cue)):
            if cue.sure:
                self.state.failures += cue.spoken
                self._repair(mended)
                self._moves(replace(utterance, moves=utterance.moves[1:], mends=""), cue)
            else:
                self._doubt(utterance)
        else:
            self._moves(replace(utterance, mends=""), cue)

    def _is_correction(self, utterance: Utterance, cue: Cue) -> bool:
        evening, first = self.step.evening, utterance.moves[0]
        if not utterance.mends:
            return False
        if evening.stage != "playing":
            return True
        if utterance.mends == "no" and self.context.games[evening.plan.game].owns_no(evening.table, first):
            return False
        answers = self.book.kinds[routing.question(evening, self.context).kind].answers
        return not (cue.spoken and not cue.confirmed and cue.since > LATE_CORRECTION and first.intent in answers)

    def _moves(self, utterance: Utterance, cue: Cue) -> None:
        for place, meaning in enumerate(utterance.moves):
            rest = replace(utterance, moves=utterance.moves[place:])
            queried = self.state.queried == self.book.label(meaning)
            cue = replace(cue, confirmed=queried or (cue.confirmed and not place), last=self.step.events)
            if self.state.pending or not self._fits(meaning):
                raise Refused("not-now")
            reply = routing.interpret(self.step.evening, self.context, meaning, cue)
            if reply and not cue.sure and not isinstance(reply, Check):
                if isinstance(reply, Do):
                    self.step.then(Move("", reply.actions), self.context.rules)  # Refused, it isn't worth asking about.
                if not (isinstance(reply, Do) and reply.takes_doubt and len(rest.moves) == 1):
                    return self._doubt(rest)
            self._carry_out(reply, rest, cue)
            cue = replace(cue, since=float("inf"))  # What follows in one breath is no reaction to what came before.
        return None

    def _fits(self, meaning: Meaning) -> bool:
        book = self.book
        kind = book.kinds[routing.question(self.step.evening, self.context).kind]
        return meaning.intent in (*kind.answers, *kind.then, *kind.typed, *book.commands)

    def _doubt(self, utterance: Utterance) -> None:
        self.state.failures += 1
        said = ", ".join(map(self.book.label, utterance.moves))
        self._ask(Pending(Check(Line("check.mend" if utterance.mends else "check", said=said)), utterance))

    def _ask(self, pending: Pending, *before: Line) -> None:
        self.state.pending = pending
        self.response.lines += [*before, pending.asking.line]

    def _carry_out(self, reply: Reply, rest: Utterance, cue: Cue) -> None:
        said = self.book.label(rest.moves[0])
        match reply:
            case Do():
                secret = routing.question(self.step.evening, self.context).secret
                secret = secret and rest.moves[0].intent not in self.book.commands
                step = self.step.then(Move("" if secret else reply.said or said, reply.actions), self.context.rules)
                self.response.records.append(Record(moves=(step.move,)))
                if cue.sure and not cue.confirmed:
                    self.state.failures = 0
                self.advance(step)
            case Amend():
                self._repair(repair.amend(self.step, self.context, reply, said))
            case Complete():
                self._repair(repair.complete(self.step, self.context, reply.meaning, cue), own_up=False)
            case Check() | Clarify():
                self.state.queried = said if isinstance(reply, Check) and not reply.yes else ""
                self._ask(Pending(reply, rest, cue.spoken))
            case Say():
                self.response.lines += reply.lines
                self.response.events += [telling.tally_event(self.step.evening)] * reply.tally
                self.reopens = "full" if reply.then_ask else self.reopens
            case Control():
                controls.apply(self, reply.name)
            case None if not cue.spoken:
                raise Refused("not-now")

    def advance(self, step: Step) -> None:
        self.go_to(step)
        self.response.events += telling.public(step.events, step.evening)
        self.response.lines += routing.tell(step.events, step.evening, self.context)
        self.reopens = "ask"

    def go_to(self, step: Step) -> None:
        self.state.step, self.state.queried = step, ""
        self.moved = True

    def take_back(self, step: Step) -> None:
        assert step.previous
        self.response.events.append(Event("undo"))
        self.go_to(step.previous)

    def _repair(self, mended: repair.Repair, own_up: bool = True) -> None:
        self.response.records.append(Record(len(mended.taken_back), tuple(step.move for step in mended.made)))
        for step in mended.taken_back:
            self.take_back(step)
        undone = [event for step in mended.taken_back for event in step.events]
        redone = [event for step in mended.made for event in step.events]
        # Sips that stand are announced again, so only those that change need taking back aloud.
        again = telling.dues(redone)
        changed = {name for name, due in telling.dues(undone).items() if again.get(name) != due}
        lost = [e for e in undone if e.get("player") in changed or (e.get("finish") and e not in redone)]
        (first, *later), lines, mark = mended.made, self.response.lines, len(self.response.lines)
        self.advance(first)
        echoed = len(lines) > mark or not first.move.said
        owning = Line("mended" if echoed else "mended.to", said=first.move.said)
        lines[mark:mark] = [owning] * own_up + telling.refund_lines(lost)
        for step in later:
            self.advance(step)
