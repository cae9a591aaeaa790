from itertools import islice

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from animaface.audio.echo import HalfDuplex
from animaface.audio.microphone import SampleClock
from animaface.audio.pairing import Pairing
from animaface.audio.speaker import Schedule
from animaface.audio.speech_queue import SpeechQueue
from animaface.audio.voices import file_chunks
from animaface.errors import AnimafaceError


@pytest.mark.parametrize("drift", [-2e-4, 0, 2e-4])
def test_the_speaker_keeps_to_the_stamps_through_jitter_and_drift(drift):
    random, rate = np.random.default_rng(0), 1000
    schedule, errors, skips, last = Schedule(rate), [], 0, None
    for block in range(20_000):  # Ten minutes
        now = block * 0.03
        schedule.write(np.arange(30 * block, 30 * block + 30.0), now + 0.2)
        heard_at = now * (1 + drift) - drift * 300
        played = schedule.read(30, heard_at + random.uniform(-0.008, 0.008))
        if block > 100:
            errors.append(played[0] / rate + 0.2 - heard_at)
            skips += played[0] != last + 1
        last = played[-1]
    assert np.abs(errors).max() < 0.02
    assert skips <= abs(drift) * 600 / 0.012 + 1


def test_a_speaker_too_slow_for_the_stamps_plays_late_and_loses_nothing():
    schedule, played = Schedule(1000), []
    for block in range(100):
        schedule.write(np.arange(30 * block, 30 * block + 30.0), block * 0.03 + 0.2)
        played.append(schedule.read(30, block * 0.03 + 0.45))
    assert np.all(np.diff(np.concatenate(played[1:])) == 1)
    assert schedule.late == pytest.approx(0.25, abs=0.02)


def test_the_microphones_clock_ignores_late_blocks_and_survives_lost_sound():
    random, clock = np.random.default_rng(0), SampleClock()
    for block in range(1, 1001):
        lost = 2.0 * (block > 500)
        clock.arrived(160, 100 + lost + block * 0.010001 + random.exponential(0.004))
    assert clock.time_of(160_000) == pytest.approx(112.001, abs=0.002)


@given(st.permutations([(voice, first) for voice in (0, 1) for first in range(5)]))
def test_voices_pair_by_sample_in_any_order(arrivals):
    pairing = Pairing()
    pairs = [pairing.add(voice, first, (voice, first)) for voice, first in arrivals]
    assert sorted(filter(None, pairs)) == [((0, first), (1, first)) for first in range(5)]


@given(st.lists(st.integers(0, 2400), max_size=6))
def test_speech_comes_out_the_same_in_any_pieces(cuts):
    sound = np.sin(np.arange(2400) / 9).astype(np.float32)
    whole, pieces = SpeechQueue(), SpeechQueue()
    whole.add(1, sound, 24000)
    for piece in np.split(sound, sorted(cuts)):
        pieces.add(1, piece, 24000)
    silence = np.zeros(1500, np.float32)
    np.testing.assert_allclose(
        pieces.speak_over(silence)[1], whole.speak_over(silence)[1], atol=1e-5
    )


def test_a_cancelled_utterance_is_dropped_with_its_late_pieces():
    queue = SpeechQueue()
    queue.add(1, np.full(900, 0.1), 16000)
    queue.add(2, np.full(100, 0.2), 16000)
    queue.cancel(1)
    queue.add(1, np.full(900, 0.1), 16000)
    utterance, samples = queue.speak_over(np.zeros(500))
    assert utterance == 2 and queue.seconds == 0
    np.testing.assert_allclose(samples, [0.2] * 100 + [0] * 400)


def test_absurd_speech_is_refused():
    with pytest.raises(AnimafaceError, match="0 Hz"):
        SpeechQueue().add(1, np.zeros(10), 0)
    with pytest.raises(AnimafaceError, match="would wait"):
        SpeechQueue().add(1, np.zeros(8000 * 601, np.float32), 8000)


def test_half_duplex_is_deaf_only_while_the_robot_and_its_echo_sound():
    gate = HalfDuplex()
    for frame in range(60):
        gate.played(np.full(533, 0.2 * (15 <= frame < 30)), frame / 30)
    deaf = [when for when in np.arange(200) / 100 if gate.is_deaf(when)]
    assert (deaf[0], deaf[-1]) == pytest.approx((0.47, 1.29), abs=0.011)
    assert len(deaf) == round(100 * (deaf[-1] - deaf[0])) + 1


@given(st.integers(0, 400))
def test_a_file_resumes_at_any_frame_of_any_repeat(short_conversation, frame):
    whole = next(islice(file_chunks(short_conversation, 0, repeat=True), frame, None))
    resumed = next(file_chunks(short_conversation, 0, frame, repeat=True))
    assert resumed.first_sample == whole.first_sample
    np.testing.assert_array_equal(resumed.samples, whole.samples)
