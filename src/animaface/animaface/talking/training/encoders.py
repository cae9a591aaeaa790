"""Frozen pretrained speech encoders, Wav2Vec 2.0 or Whisper, cut to their first layers."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import torch
import transformers
from tqdm import tqdm

from animaface.arrays import Floats
from animaface.errors import AnimafaceError
from animaface.rates import FRAME_RATE, SAMPLE_RATE, frame_count
from animaface.storage import replacing
from animaface.talking.activity import resample
from animaface.talking.training.loop import Run, quick_products
from animaface.talking.training.recipe import EncoderChoice
from animaface.talking.training.takes import Take, fingerprint

_HOP = 320
_WHISPER_WINDOW, _WAV2VEC_WINDOW = 30 * SAMPLE_RATE, 15 * SAMPLE_RATE
# Wav2Vec's receptive field is 400 samples; padding centres its steps on multiples of the hop.
_WAV2VEC_PADDING = 200


class SpeechEncoder:
    """E_aud of Eq. 3, resampled to the frame rate. It sees the future, so it cannot run live."""

    def __init__(self, choice: EncoderChoice, device: str = "cpu") -> None:
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        try:
            model = transformers.AutoModel.from_pretrained(choice.name, use_safetensors=True)
        except (OSError, ValueError) as error:
            raise AnimafaceError(
                f"cannot load {choice.name}; check the network, or name a folder in the recipe"
            ) from error
        model.encoder.layers = model.encoder.layers[: choice.layers]
        self._whisper = model.config.model_type == "whisper"
        if self._whisper:
            model.encoder.layer_norm = torch.nn.Identity()
            self._spectra = transformers.WhisperFeatureExtractor(model.config.num_mel_bins)
        self._model = (model.encoder if self._whisper else model).to(device).eval()
        self._device, self._also = device, choice.also
        self.width: int = model.config.hidden_size * (1 + len(choice.also))

    def encode(self, sounds: list[Floats]) -> Iterator[Floats]:
        """Features (frames, width) of each sound in turn: the chosen layers', side by side."""
        # Whisper always pays for 30 s, so short sounds share a window.
        group: list[Floats] = []
        for sound in sounds:
            full = not self._whisper or sum(map(len, group)) + len(sound) > _WHISPER_WINDOW
            if group and full:
                yield from self._encode_together(group)
                group = []
            group.append(sound)
        yield from self._encode_together(group)

    def _encode_together(self, sounds: list[Floats]) -> Iterator[Floats]:
        joined = np.concatenate(sounds)
        window = _WHISPER_WINDOW if self._whisper else _WAV2VEC_WINDOW
        pieces = (joined[start : start + window] for start in range(0, len(joined), window))
        steps = np.concatenate([self._steps(piece)[: window // _HOP] for piece in pieces])
        start = 0
        for sound in sounds:
            instants = start + np.arange(frame_count(sound)) * SAMPLE_RATE / FRAME_RATE
            yield resample(steps, instants / _HOP)
            start += len(sound)

    @torch.no_grad()
    def _steps(self, sound: Floats) -> Floats:
        if self._whisper:
            heard = self._spectra(sound, sampling_rate=SAMPLE_RATE, return_tensors="pt")
            inputs = heard.input_features
        else:
            scaled = (sound - sound.mean()) / (sound.std() + 1e-6)
            inputs = torch.tensor(np.pad(scaled, _WAV2VEC_PADDING))[None]
        with quick_products(self._device):
            made = self._model(inputs.float().to(self._device), output_hidden_states=True)
        layers = [*(made.hidden_states[layer] for layer in self._also), made.last_hidden_state]
        hidden = torch.stack([layer[0].float() for layer in layers], dim=1)
        return torch.nn.functional.layer_norm(hidden, hidden.shape[2:]).flatten(1).cpu().numpy()


def with_features(run: Run, choice: EncoderChoice, takes: list[Take]) -> list[Take]:
    """`takes` and their partners with `features` rows, computed once and then read from disk."""
    voices = takes + [take.partner for take in takes if take.partner]
    if not voices:
        return []
    path = run.path("features.npy", choice, fingerprint(voices))
    ends = np.cumsum([voice.frames for voice in voices])
    with run.leader_first():
        if not path.exists():
            encoder = SpeechEncoder(choice, run.device)
            encoded = encoder.encode([voice.sound for voice in voices])
            with replacing(path) as draft:
                shape = (int(ends[-1]), encoder.width)
                table = np.lib.format.open_memmap(draft, "w+", np.float16, shape)
                for rows, end in zip(encoded, tqdm(ends, choice.name, disable=None), strict=True):
                    table[end - len(rows) : end] = rows
                table.flush()
    stored = np.split(np.load(path, mmap_mode="r"), ends[:-1])
    done = {
        voice: voice.with_rows(features=rows) for voice, rows in zip(voices, stored, strict=True)
    }
    return [replace(done[take], partner=take.partner and done[take.partner]) for take in takes]
