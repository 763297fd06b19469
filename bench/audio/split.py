"""Which speakers, voices, rooms and noises are for fitting, for tuning and for the figures. Nothing else decides it.

Weights are fitted on "fit", designs and thresholds are chosen on "tune", and published figures come from "test".
"""

import hashlib
from typing import Literal

Use = Literal["fit", "tune", "test"]

VOICES: dict[Use, tuple[str, ...]] = {
    "fit": ("piper:en_US-ljspeech-medium", "piper:en_US-john-medium", "flite:awb", "flite:slt"),
    "test": ("piper:en_GB-cori-high", "flite:rms", "flite:kal16"),
}
VOICES["tune"] = VOICES["fit"]  # There are too few to spare any.
# These are slow to make, so only training uses them. No voice for the figures is of their family.
_KOKORO: dict[Use, str] = {
    "fit": (
        "af_alloy af_aoede af_bella af_heart af_jessica af_nova af_river af_sky am_adam am_echo am_fenrir am_liam "
        "am_puck am_santa bf_alice bf_emma bf_isabella bm_fable bm_george em_alex ff_siwis hf_alpha hm_omega "
        "hm_psi if_sara jf_alpha jm_kumo pf_dora zf_xiaoyi zm_yunjian zm_yunyang "
    ),
    "tune": (
        "af_sarah af_kore am_eric am_michael am_onyx bf_lily bm_daniel bm_lewis ef_dora hf_beta im_nicola pm_alex "
        "zf_xiaoxiao"
    ),
}
MORE_VOICES = {use: tuple(f"kokoro:{name}" for name in names.split()) for use, names in _KOKORO.items()}

# Fitting and tuning share these recordings, and make up more rooms and noises (training/parties.py).
# Every other room and noise is for the figures.
FITTING_SURROUNDINGS = ("Basement", "vibe_ace", "doing_the_dishes", "cardFan1_0", "cardShuffle_0", "chipsHandle1_0")

# Only three speakers have the accented 8 kHz recordings, so they aren't left to chance.
_PLACED: dict[str, Use] = {"fsdd-nicolas": "tune", "fsdd-theo": "test", "fsdd-jackson": "test"}


def of_speaker(speaker: str) -> Use:
    """A third are for the figures and a sixth for tuning. A speaker's part holds for the babble too."""
    digest = hashlib.sha256(speaker.encode()).digest()
    return _PLACED.get(speaker) or ("test" if digest[0] % 3 == 0 else "tune" if digest[1] % 4 == 0 else "fit")


def of_extra_speaker(speaker: str) -> Use:
    """Half are kept from the acoustic models, so that the decision is fitted on voices that are new to them."""
    return "tune" if hashlib.sha256(speaker.encode()).digest()[1] % 2 else "fit"


def has_surrounding(use: Use, name: str) -> bool:
    return (name in FITTING_SURROUNDINGS) == (use != "test")
