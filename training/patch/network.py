"""The Vosk model's acoustic network in PyTorch, read straight from its Kaldi file, with a low-rank change to learn."""

import re
import struct
from typing import Any, NamedTuple

import kaldi_native_fbank
import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn.functional import linear, pad, relu

from host.channels.sound.frames import Samples
from host.hearing.scorers.levelling import levelled
from host.hearing.scorers.vosk_patch import Change
from host.messages.audio import RATE

Tensor = Any

LAYERS = [f"tdnnf{number}" for number in range(2, 13)]
THINNED = "tdnnf5"  # From this layer on, only every third frame is computed.
LEFT, RIGHT = 26, 14  # Frames of context.
BYPASS, EPSILON = 0.75, 0.001
SOUND_INPUTS = 120  # The rest describe the speaker, which one short word is too little to do.


class Stored(NamedTuple):
    offset: int
    values: Tensor


def features(sound: Samples) -> NDArray[np.float32]:
    """As the model's conf/mfcc.conf has them."""
    options = kaldi_native_fbank.MfccOptions()
    options.use_energy, options.num_ceps, options.frame_opts.dither = False, 40, 0.0
    options.mel_opts.num_bins, options.mel_opts.low_freq, options.mel_opts.high_freq = 40, 20, 7600
    mfcc = kaldi_native_fbank.OnlineMfcc(options)
    mfcc.accept_waveform(RATE, np.frombuffer(levelled(sound), "<i2").astype(float).tolist())
    return np.array([mfcc.get_frame(frame) for frame in range(mfcc.num_frames_ready)], np.float32)


def _spliced(x: Tensor, weights: Tensor, bias: Tensor = None) -> Tensor:
    """A layer twice as wide as its input takes two neighbouring frames. Joining the narrower side is quicker."""
    rows, width = len(weights), x.shape[2]
    if weights.shape[1] == width:
        return linear(x, weights, bias)
    if rows > width or bias is not None:
        return linear(torch.cat([x[:, :-1], x[:, 1:]], 2), weights, bias)
    both = linear(x, torch.cat(weights.split(width, 1)))
    return both[:, :-1, :rows] + both[:, 1:, rows:]


class Network:
    def __init__(self, model: bytes, rank: int = 0) -> None:
        self._stored: dict[str, Stored] = {}
        for component in re.finditer(rb"<ComponentName> (\S+) .*?</\w+Component> ", model, re.DOTALL):
            for field in re.finditer(rb"<(\w*Params|Stats\w+)> F([MV]) \x04", component[0]):
                at, matrix = component.start() + field.end(), field[2] == b"M"
                shape = struct.unpack_from("<ixi" if matrix else "<i", model, at)
                at += 9 if matrix else 4
                values = np.frombuffer(model, "<f4", int(np.prod(shape)), at).reshape(shape)
                name = "weights" if matrix else field[1].decode()
                self._stored[f"{component[1].decode()} {name}"] = Stored(at, torch.tensor(values))
        adapted = ["tdnn1.affine", *(f"{layer}.{part}" for layer in LAYERS for part in ("linear", "affine"))]
        self._learnt: dict[str, list[Tensor]] = {}
        for name in adapted if rank else ():
            weights = self._stored[f"{name} weights"].values
            rows, columns = weights.shape
            self._learnt[name] = [torch.zeros(rows, rank), torch.randn(rank, columns) / columns**0.5, torch.zeros(rows)]
        self.parameters = [part.requires_grad_() for parts in self._learnt.values() for part in parts]

    def start_from(self, changes: list[Change]) -> None:
        """Go on from an earlier patch, whose rank may be lower. Its last change at an offset is the learnt one."""
        earlier = {change.offset: change for change in changes}
        with torch.no_grad():
            for name, (left, right, more) in self._learnt.items():
                change = earlier[self._stored[f"{name} weights"].offset]
                left[:, : len(change.right)] = torch.tensor(change.left) / self._unit(name)
                right[: len(change.right)] = torch.tensor(change.right)
                if (bias := self._stored.get(f"{name} BiasParams")) and len(bias.values):
                    more[:] = torch.tensor(earlier[bias.offset].left[:, 0])

    def _unit(self, name: str) -> float:
        """The size of a layer's rows, so that one learning rate suits every layer."""
        return float(self._stored[f"{name} weights"].values.norm(dim=1).mean())

    def _affine(self, name: str, x: Tensor) -> Tensor:
        weights, bias = self._stored[f"{name} weights"].values, self._stored.get(f"{name} BiasParams")
        shift = bias.values if bias and len(bias.values) else None
        if name not in self._learnt:
            return _spliced(x, weights, shift)
        left, right, more = self._learnt[name]
        y = _spliced(x, weights, None if shift is None else shift + more)
        return y.flatten(0, 1).addmm(_spliced(x, right).flatten(0, 1), left.T, alpha=self._unit(name)).view(y.shape)

    def _normal(self, name: str, x: Tensor) -> Tensor:
        mean, variance = (self._stored[f"{name} Stats{part}"].values for part in ("Mean", "Var"))
        scale = (variance + EPSILON).rsqrt()
        return torch.addcmul(-mean * scale, x, scale)

    def hidden(self, frames: Tensor) -> Tensor:
        """Takes batch, time, feature. Kaldi repeats the first and last frames for context."""
        x = pad(frames.transpose(1, 2), (LEFT, RIGHT), "replicate").transpose(1, 2)
        x = torch.cat([x[:, 2:-2], x[:, 3:-1] - x[:, 1:-3], x[:, :-4] + x[:, 4:] - 2 * x[:, 2:-2]], 2)
        x = pad(self._normal("delta", x), (0, self._stored["tdnn1.affine weights"].values.shape[1] - SOUND_INPUTS))
        x = self._normal("tdnn1.batchnorm", relu(self._affine("tdnn1.affine", x)))
        for layer in LAYERS:
            x = x[:, ::3].contiguous() if layer == THINNED else x
            narrow = self._affine(f"{layer}.linear", x)
            y = self._normal(f"{layer}.batchnorm", relu(self._affine(f"{layer}.affine", narrow)))
            first = x.shape[1] - narrow.shape[1]
            x = torch.add(y, x[:, first : first + y.shape[1]], alpha=BYPASS)
        return self._affine("prefinal-l", x)

    def scores(self, hidden: Tensor, head: str) -> Tensor:
        """The "chain" head gives the decoder its likelihoods. The "xent" head gives posteriors, and only teaches."""
        x = self._normal(f"prefinal-{head}.batchnorm1", relu(self._affine(f"prefinal-{head}.affine", hidden)))
        x = self._normal(f"prefinal-{head}.batchnorm2", self._affine(f"prefinal-{head}.linear", x))
        return self._affine("output.affine" if head == "chain" else "output-xent.affine", x)

    def changes(self) -> list[Change]:
        first = self._stored["tdnn1.affine weights"]
        speaker = torch.eye(first.values.shape[1])[SOUND_INPUTS:]
        found = [(first.offset, -first.values[:, SOUND_INPUTS:], speaker)]
        for name, (left, right, more) in self._learnt.items():
            heard = pad(right[:, :SOUND_INPUTS], (0, len(speaker))) if name == "tdnn1.affine" else right
            found.append((self._stored[f"{name} weights"].offset, self._unit(name) * left, heard))
            if len((bias := self._stored[f"{name} BiasParams"]).values):
                found.append((bias.offset, more[:, None], torch.ones(1, 1)))
        return [Change(offset, left.detach().numpy(), right.detach().numpy()) for offset, left, right in found]
