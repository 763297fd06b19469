"""Carrying out "forget us". An evening in progress goes on, but only in memory."""

from dataclasses import replace

from host import log
from host.dialogue.conversation import Conversation
from host.dialogue.regulars import Regulars
from host.messages.faults import Fault
from host.storage import erasing

MOST_NAMED = 10  # Files that are left.
YOURS = "Recaps in your Pictures folder, files from --record or --events, and my-words.yaml are yours to delete."


def forget_everyone(conversation: Conversation, keeps_saving: bool) -> Fault:
    """Once nothing more can be written."""
    context, names = conversation.context, {name.casefold() for name in conversation.state.step.evening.names}
    pronounced = {name: sound for name, sound in context.pronounced.items() if name in names}
    conversation.context = replace(context, last_time=(), regulars=Regulars(), pronounced=pronounced)
    left = [*erasing.erase_everyone(), *erasing.erase(log.closed_files())]
    if left:
        return Fault("fault.not-forgotten", "\n".join(f"{each}." for each in left[:MOST_NAMED]))
    return Fault("fault.forgotten" if keeps_saving else "fault.forgotten-tonight", YOURS)
