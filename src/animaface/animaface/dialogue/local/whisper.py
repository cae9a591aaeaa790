"""Speech to text with Whisper, over a window only as long as the turn needs."""

from pathlib import Path

import ctranslate2
import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from tokenizers import Tokenizer

from animaface.arrays import Floats
from animaface.errors import AnimafaceError
from animaface.rates import SAMPLE_RATE

FULL_WINDOW = 30.0  # Seconds, as in training
SHORTEST_WINDOW, SILENCE_AFTER = 8.0, 4.0
TOKENS_A_SECOND = 10
REPEATED_TOKENS = 3
SURELY_NO_SPEECH = 0.8


class Whisper:
    """A short window is several times faster, and the full one is kept for when it rambles."""

    def __init__(self, folder: Path, language: str, threads: int) -> None:
        self._model = ctranslate2.models.Whisper(str(folder), intra_threads=threads)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._features = FeatureExtractor(self._model.n_mels)
        task = [f"<|{language}|>", "<|transcribe|>"] if self._model.is_multilingual else []
        self._prompt = ["<|startoftranscript|>", *task, "<|notimestamps|>"]
        if any(self._tokenizer.token_to_id(token) is None for token in self._prompt):
            raise AnimafaceError(f"Whisper knows no language '{language}'; use a code such as en")

    def transcribe(self, sound: Floats) -> str:
        """The words in the last 30 s of `sound` (n,), at 16 kHz."""
        sound = sound[-int(FULL_WINDOW * SAMPLE_RATE) :]
        window = max(SHORTEST_WINDOW, len(sound) / SAMPLE_RATE + SILENCE_AFTER)
        text, ran_on = self.decode(sound, min(window, FULL_WINDOW))
        return self.decode(sound, FULL_WINDOW)[0] if ran_on and window < FULL_WINDOW else text

    def decode(self, sound: Floats, window: float) -> tuple[str, bool]:
        """The words heard in a window of this many seconds, and whether they ran on."""
        frames = 2 * int(window * 50)
        features = self._features(np.pad(sound, (0, max(0, frames * 160 - len(sound)))))[:, :frames]
        most = min(220, 8 + int(TOKENS_A_SECOND * len(sound) / SAMPLE_RATE))
        (result,) = self._model.generate(
            ctranslate2.StorageView.from_array(np.ascontiguousarray(features[None])),
            [self._prompt],
            beam_size=1,
            max_length=2 * most,  # CTranslate2 writes at most half of this
            return_no_speech_prob=True,
        )
        if result.no_speech_prob > SURELY_NO_SPEECH:
            return "", False
        tokens = result.sequences_ids[0]
        once = _first_repetition(tokens)
        return self._tokenizer.decode(once).strip(), len(once) >= most - 1


def _first_repetition(tokens: list[int]) -> list[int]:
    """In a short window Whisper may start over after the last word, and go on until it is cut."""
    for period in range(REPEATED_TOKENS, len(tokens) - REPEATED_TOKENS + 1):
        if tokens[period:] == tokens[:-period]:
            return tokens[:period]
    return tokens
