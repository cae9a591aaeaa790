"""Do the lips close on p, b and m, and round on "oo" and w, in natural speech by unseen readers?

    python benchmarks/talking_letters.py DATA

These recordings have no video. Letters and their times are model-labelled, by Wav2Vec 2.0's
speech recogniser. The teacher reads the same model's first four layers, but never its letters.
"""

import argparse
import json
import re
from pathlib import Path

import numpy as np
from scipy.stats import mannwhitneyu

from animaface.audio.files import read_sound
from animaface.paths import CACHE
from animaface.rates import FRAME_RATE
from animaface.storage import replacing
from animaface.talking.mouth import articulate
from animaface.talking.network import SHIPPED_MODEL, load_model

RECOGNISER = "facebook/wav2vec2-base-960h"
HELD_OUT_READERS = "speech/librispeech/8*.opus"
STEP_SECONDS = 0.02
CLOSED_MM = 2.0
GROUPS = {
    "closing": r"P(?!H)|(?<!M)B|M",
    "not closing": r"[TDNK]",
    "rounding": r"OO|(?<![OAE])W(?!R)",
    "not rounding": r"EE|EA",
}


def transcribe(paths, cache: Path):
    """For each file, its letters as one string and the second at which each is heard."""
    if not cache.exists():
        import torch
        from transformers import AutoModelForCTC, AutoTokenizer

        model = AutoModelForCTC.from_pretrained(RECOGNISER).eval()
        tokenizer = AutoTokenizer.from_pretrained(RECOGNISER)
        heard = {}
        for path in paths:
            sound = torch.tensor(read_sound(path)[:, 0])
            with torch.no_grad():
                best = model(((sound - sound.mean()) / sound.std())[None]).logits[0].argmax(-1)
            letters = tokenizer.decode(best, output_char_offsets=True).char_offsets
            text = "".join(letter["char"][0] for letter in letters)
            heard[path.name] = text, [letter["start_offset"] * STEP_SECONDS for letter in letters]
        with replacing(cache) as draft:
            draft.write_text(json.dumps(heard))
    heard = json.loads(cache.read_text())
    return [heard[path.name] for path in paths]


def report(transcripts, lips_of_each):
    """Compare the least gap, or width, within 100 ms of each letter."""
    least = {name: [] for name in GROUPS}
    for (text, times), lips in zip(transcripts, lips_of_each, strict=True):
        for name, pattern in GROUPS.items():
            for found in re.finditer(pattern, text):
                frame = round(times[found.start()] * FRAME_RATE)
                least[name].append(lips[max(frame - 3, 0) : frame + 4, int("round" in name)].min())
    lines = []
    for name in ("closing", "rounding"):
        these, others = np.array(least[name]), np.array(least[f"not {name}"])
        area = mannwhitneyu(others, these).statistic / len(these) / len(others)
        medians = f"median {np.median(these):.1f} mm against {np.median(others):.1f}"
        lines.append(f"{name}: {len(these)} letters, {medians}, ROC area {area:.3f}")
    shut = [np.mean(np.array(least[name]) < CLOSED_MM) for name in ("closing", "not closing")]
    return [
        *lines,
        f"under {CLOSED_MM:g} mm: {shut[0]:.0%} of p, b, m; {shut[1]:.0%} of t, d, n, k",
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--model", type=Path, default=SHIPPED_MODEL)
    parser.add_argument("--work", type=Path, default=CACHE / "talking_benchmark")
    args = parser.parse_args()
    paths = sorted(args.data.glob(HELD_OUT_READERS))
    model = load_model(args.model)
    lips = [articulate(model, read_sound(path)[:, 0]).lips for path in paths]
    print(*report(transcribe(paths, args.work / "letters.json"), lips), sep="\n")


if __name__ == "__main__":
    main()
