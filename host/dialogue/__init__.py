"""The conversation, for any game. Start at `conversation.py`, which has one method for each kind of input.

It lives by these rules:

1. It does no I/O and reads no clock. An input and the time go in, and a `Response` comes out.
2. An utterance is done whole or not at all, and is one step to undo.
3. It knows no game. A game says what it asks, what an answer does and what to tell: see `host/engine/game.py`.
4. Doubt is kept, not forced. Where a turn has several readings, later words settle it, and the host asks only when
   the sips depend on the answer.
5. No question blocks the table. Whatever is said next is taken, and the question lapses.
6. The fact comes first, and whose turn it is comes last.

Each folder imports only from those below it:

    inputs/       typed text, phones and secret picks
    screens/      what is shown
    response/     what is said now, and after a silence
    turn/         one utterance, from the checks on it to its moves
    controls/     undo, pause, quit and the voice
    corrections/  finding and replacing an earlier move
    state/        modes, and the response so far
    readings/     the ways in which a turn may have gone
    routing.py    whether the game, the set-up or a command gets an answer
    commands/     rulings, and questions to the host
    setup/        the questions before and between games
    lines/        what is said about the evening
    regulars.py   what is known from earlier evenings
"""
