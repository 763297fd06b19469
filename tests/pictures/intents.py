from host.engine.meaning import Meaning


class Picture(Meaning, frozen=True):
    pass


class NoPicture(Meaning, frozen=True):
    pass
