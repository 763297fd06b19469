"""What a person can do in Ring of Fire."""

from msgspec import UNSET, UnsetType

from host.engine.actions import Action, NamesCard, TableAction


class Draw(NamesCard, frozen=True):
    """With virtual cards, the deck fills in the card."""

    own_turn = True
    player: str | UnsetType = UNSET  # Whoever drew it, where the table said so.
    late: bool | UnsetType = UNSET  # It was drawn in a turn that the host passed over, so the turn stays where it is.


class Name(Action, frozen=True):
    """Answer the last card's "who", with nobody if there are no players."""

    players: tuple[str, ...]
    sips: int | UnsetType = UNSET  # Where the drawer named an amount.


class Catch(Action, frozen=True):
    """These fell for one of the masters."""

    master: str
    players: tuple[str, ...]


class MakeMaster(Action, frozen=True):
    master: str
    player: str


class SetMates(Action, frozen=True):
    """These drink whenever the player does, in place of any who did before."""

    player: str
    mates: tuple[str, ...]


RingAction = TableAction | Draw | Name | Catch | MakeMaster | SetMates

SAVED_AS: dict[type[Action], str] = {
    Draw: "draw",
    Name: "name",
    Catch: "catch",
    MakeMaster: "make-master",
    SetMates: "set-mates",
}
