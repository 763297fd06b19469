"""Sound to a verdict. It knows an Expectation's phrases, and nothing of games.

The rules that it lives by:

1. There are three outcomes: act, ask and ignore. One decision gives them, by the costs in `decision/costs.py`.
2. What bears on that decision is an input of its fitted network, and never a rule laid over it. No input names a word.
3. The utterance is the unit. Words are read together with those a breath before them, and if they change something
   that was already taken, they are passed on as its correction.

Sound goes through the folders in this order: `front_end`, `utterances`, `scorers`, `decision`.
"""
