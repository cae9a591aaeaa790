"""How closely the mouth's opening follows the robot's voice, and how late."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from animaface.arrays import Bools, Floats
from animaface.bags.media import ROBOT_VOICE, Sound, sounds
from animaface.errors import AnimafaceError
from animaface.evaluation.clock_steps import without_steps
from animaface.evaluation.metrics import correlation
from animaface.evaluation.section import AbsentError, Plot, Section
from animaface.evaluation.session import Session, onward, sampled
from animaface.rates import FRAME_RATE, SAMPLE_RATE
from animaface.talking.mouth import articulate
from animaface.talking.network import load_model

Curve = tuple[Floats, Floats]

_RATE = 100  # Of the loudness, in Hz
_HOP = SAMPLE_RATE // _RATE
_REACH = 150  # Steps either way in which the offset is sought
_QUIETEST = 1e-3
_LEAST_SPEECH_SECONDS = 1.0
_DRIFT_SPEECH_SECONDS = 60.0


class _Voice(NamedTuple):
    """At 100 Hz: the level, and the lip gap that the talking model expects of the sound."""

    times: Floats
    level: Floats
    lips: Floats


class _Match(NamedTuple):
    """A voice and a mouth on one time base, and the steps at which the voice speaks."""

    times: Floats
    loudness: Floats
    lips: Floats
    opening: Floats
    speaking: Bools

    def by_lag(self) -> dict[str, Floats]:
        """Correlations (2 * _REACH + 1,) of syllables, with the mouth ever later."""
        seen = np.pad(self.opening - _smooth(self.opening, 50), _REACH)
        moved = np.correlate(seen**2, self.speaking.astype(float))
        moved = np.maximum(moved, moved.max() / 4)
        fits = {}
        for name, cue in (("expected lips", self.lips), ("loudness", self.loudness)):
            heard = (cue - _smooth(cue, 50)) * self.speaking
            fits[name] = np.correlate(seen, heard) / np.sqrt(moved * (heard @ heard) + 1e-18)
        return fits

    def offset(self, fits: Floats) -> float:
        """Seconds by which the mouth is late, from one of `by_lag`."""
        peak = int(fits.argmax())
        # Syllables repeat, so a little speech matches any moving mouth at some lag.
        by_chance = np.clip(1.5 / np.sqrt(self.speaking.sum() / _RATE + 1), 0.3, 0.88)
        if fits[peak] < by_chance or peak in (0, len(fits) - 1):
            raise AbsentError(
                f"no offset within {_REACH / _RATE} s fits better than chance; "
                "the speech is too short, or the mouth does not follow it"
            )
        before, best, after = fits[peak - 1 : peak + 2]
        return (peak - _REACH + (before - after) / (2 * (before - 2 * best + after))) / _RATE


def score_lip_sync(session: Session, mouth: Curve | AbsentError, notes: list[str]) -> Section:
    """`mouth` is the opening over time. The offset is from the cue that it follows more closely."""
    section = Section()
    keys = "expected_lips_correlation", "loudness_correlation", "offset_ms", "drift_ms", "speech_s"
    with section.attempt(*keys):
        match, fits = _best_voice(session, mouth, notes)
        speech = np.flatnonzero(match.speaking)
        section.put(
            expected_lips_correlation=correlation(match.lips[speech], match.opening[speech]),
            loudness_correlation=correlation(match.loudness[speech], match.opening[speech]),
            speech_s=len(speech) / _RATE,
        )
        section.plots += _plots(match, fits)
        cue = max(fits, key=lambda name: fits[name].max())
        section.put(offset_ms=1000 * match.offset(fits[cue]))
        if len(speech) < _DRIFT_SPEECH_SECONDS * _RATE:
            raise AbsentError(f"it needs {_DRIFT_SPEECH_SECONDS:.0f} s of speech")
        tenth = max(len(speech) // 10, int(_DRIFT_SPEECH_SECONDS * _RATE) // 3)
        ends = np.s_[: speech[tenth]], np.s_[speech[-tenth] :]
        first, last = (_Match._make(part[end] for part in match) for end in ends)
        drift = last.offset(last.by_lag()[cue]) - first.offset(first.by_lag()[cue])
        section.put(drift_ms=1000 * drift)
    return section


def _best_voice(
    session: Session, mouth: Curve | AbsentError, notes: list[str]
) -> tuple[_Match, dict[str, Floats]]:
    """Of several voices that may be the robot's, the one that the mouth follows."""
    if not session.sources.voices:
        raise AbsentError("the bag has no voice of the robot's")
    if isinstance(mouth, AbsentError):
        raise mouth
    found, reasons = {}, []
    for topic in session.sources.voices:
        try:
            match = _match(_hear(sounds(session.bag, topic), session), mouth)
            found[topic] = match, match.by_lag()
        except AnimafaceError as reason:
            reasons.append(str(reason))
    if not found:
        raise AbsentError(reasons[0])
    topic = max(found, key=lambda each: max(fits.max() for fits in found[each][1].values()))
    if topic != ROBOT_VOICE:
        notes.append(f"The robot's voice is taken to be {topic}.")
    return found[topic]


def _hear(voice: Iterator[Sound], session: Session) -> _Voice:
    model, parts = load_model(), [np.zeros((3, 0))]
    for run in _runs(voice):
        samples = np.nan_to_num(np.concatenate([each.samples for each in run]), posinf=0, neginf=0)
        starts = np.cumsum([0, *(len(each.samples) for each in run[:-1])]) / SAMPLE_RATE
        # Messages arrive unevenly, but their sound was even.
        stamps, arrivals = np.array([(each.time, each.recorded) for each in run]).T - session.origin
        start = np.median(without_steps(stamps, arrivals, session.clock_offsets) - starts)
        level = samples[: len(samples) // _HOP * _HOP].reshape(-1, _HOP).std(axis=1)
        times, lips = (np.arange(len(level)) + 0.5) / _RATE, 0 * level
        if level.max(initial=0) > _QUIETEST:
            gaps = articulate(model, samples).lips[:, 0]
            lips = np.interp(times, np.arange(len(gaps)) / FRAME_RATE, gaps)
        parts.append(np.array([start + times, level, lips]))
    times, *curves = np.hstack(parts)
    if not len(times):
        raise AbsentError("the robot's voice has no samples")
    # Silences are filled as far as an offset is sought, and no further, in case the clock stepped.
    known, reach = onward(times, times)[0], _REACH / _RATE
    edges = np.flatnonzero(np.diff(known) > 2 * reach)
    spans = zip(known[np.r_[0, edges + 1]], known[np.r_[edges, -1]], strict=True)
    grid = np.concatenate(
        [np.arange(first - reach, last + reach, 1 / _RATE) for first, last in spans]
    )
    return _Voice(
        grid, *(np.nan_to_num(sampled(onward(times, each), grid, 0.1)) for each in curves)
    )


def _runs(voice: Iterator[Sound]) -> Iterator[list[Sound]]:
    """Up to twenty seconds of pieces that follow one another without a gap."""
    run: list[Sound] = []
    lasts = 0.0
    for sound in voice:
        if run and (lasts > 20 or abs(sound.time - run[0].time - lasts) > 0.05):
            yield run
            run, lasts = [], 0.0
        run.append(sound)
        lasts += len(sound.samples) / SAMPLE_RATE
    if run:
        yield run


def _match(voice: _Voice, mouth: Curve) -> _Match:
    times, level, lips = voice
    opening, loudness = sampled(mouth, times), np.sqrt(_smooth(level, 5))
    if not (seen := np.isfinite(opening)).any():
        raise AbsentError("the voice and the mouth were not recorded at the same time")
    heard = level[level > 0]
    noise, peak = np.percentile(heard, [2, 99.9]) if len(heard) else (0, 0)
    loud = level > max(_QUIETEST, peak / 20, min(3 * noise, peak / 3))
    speaking = (_smooth(loud.astype(float), 31) > 0.05) & seen
    if speaking.sum() < _LEAST_SPEECH_SECONDS * _RATE:
        raise AbsentError(f"the robot spoke for less than {_LEAST_SPEECH_SECONDS:.0f} s")
    opening = np.interp(times, times[seen], opening[seen])
    return _Match(times, loudness, lips, opening, speaking)


def _smooth(values: Floats, steps: int) -> Floats:
    """A centred moving mean over an odd number of steps, at least `steps`."""
    reach = steps // 2
    kernel = np.full(2 * reach + 1, 1 / (2 * reach + 1))
    return np.convolve(np.pad(values, reach, mode="edge"), kernel, "valid")


def _plots(match: _Match, fits: dict[str, Floats]) -> list[Plot]:
    scaled = {
        name: (values - values.min()) / (np.ptp(values) or 1)
        for name, values in (
            ("loudness", match.loudness),
            ("mouth", match.opening),
            ("expected lips", match.lips),
        )
    }
    start = max(int(match.speaking.argmax()) - _RATE // 2, 0)
    close = np.s_[start : start + 6 * _RATE]
    lags = 1000 / _RATE * np.arange(-_REACH, _REACH + 1)
    return [
        Plot(
            "Voice and mouth", {name: (match.times, scaled[name]) for name in ("loudness", "mouth")}
        ),
        Plot(
            "Voice and mouth: the first words",
            {name: (match.times[close], each[close]) for name, each in scaled.items()},
        ),
        Plot("Match of syllables", {name: (lags, each) for name, each in fits.items()}, "ms late"),
    ]
