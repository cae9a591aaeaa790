"""Other voices, rooms, microphones and lines, made from the few that a corpus has."""

from functools import cache

import numpy as np
import soxr
from scipy import fft

from animaface.arrays import Floats
from animaface.rates import SAMPLE_RATE
from animaface.talking.activity import first_sample, resample
from animaface.talking.training.takes import Take

Rng = np.random.Generator

_BACKGROUND_SAMPLES = 6 * SAMPLE_RATE
_BACKGROUNDS = 200


def decibels(rng: Rng, low: float, high: float) -> np.float32:
    """A gain drawn evenly in decibels."""
    return np.float32(10 ** (rng.uniform(low, high) / 20))


def change_speed(take: Take, speed: float, frames: int) -> Take:
    """The first `frames` frames of `take` played `speed` times as fast, and so as high."""
    sound = soxr.resample(take.sound, SAMPLE_RATE * speed, SAMPLE_RATE, "LQ")
    sound = np.pad(sound, (0, max(first_sample(frames) - len(sound), 0)))[: first_sample(frames)]
    rows = {name: resample(rows, np.arange(frames) * speed) for name, rows in take.rows.items()}
    partner = take.partner and change_speed(take.partner, speed, frames)
    return Take(sound, rows, take.person, take.source, partner)


def colour(rng: Rng, sound: Floats, room_chance: float = 0.25) -> Floats:
    """`sound` through a microphone's uneven response, and perhaps a room."""
    size = fft.next_fast_len(len(sound), real=True)
    spectrum = fft.rfft(sound, size)
    knots = np.array([0, 150, 300, 600, 1200, 2400, 4000, 6000, 8000]) * size / SAMPLE_RATE
    gains = 10 ** ((rng.normal(0, 2.5, len(knots)) + rng.normal(0, 4) * np.linspace(-1, 1, 9)) / 20)
    spectrum *= np.interp(np.arange(len(spectrum)), knots, gains).astype(np.float32)
    if rng.random() < room_chance:
        time = np.arange(SAMPLE_RATE // 2) / SAMPLE_RATE
        echoes = rng.standard_normal(len(time)) * 10 ** (-3 * time / rng.uniform(0.15, 0.8))
        echoes *= decibels(rng, -16, 2) / np.linalg.norm(echoes)
        echoes[0] = 1
        spectrum *= fft.rfft((echoes / np.linalg.norm(echoes)).astype(np.float32), size)
    return fft.irfft(spectrum, size)[: len(sound)]


def degrade(rng: Rng, sound: Floats) -> Floats:
    """`sound`, at the takes' standard level, perhaps with noise, clipping or a narrow band."""
    if rng.random() < 0.55:
        sound = sound + background(rng, len(sound), music_chance=0.1) * decibels(rng, -70, -32)
    if rng.random() < 0.05:
        limit = rng.uniform(0.03, 0.2)
        sound = sound.clip(-limit, limit)
    if rng.random() < 0.2:
        size = fft.next_fast_len(len(sound), real=True)
        hertz = fft.rfftfreq(size, 1 / SAMPLE_RATE).astype(np.float32)
        low, high = rng.uniform(50, 350), rng.choice([3400, 3800, 3800, 5500]).item()
        band = np.clip(hertz / low, 0, 1) ** 4 * np.clip((high - hertz) / 300 + 1, 0, 1)
        sound = fft.irfft(fft.rfft(sound, size) * band, size)[: len(sound)]
    return sound.astype(np.float32)


def background(rng: Rng, samples: int, music_chance: float) -> Floats:
    """Noise or synthetic music, of unit power."""
    make = _music if rng.random() < music_chance else _noise
    sound = make(int(rng.integers(_BACKGROUNDS)))
    return np.resize(np.roll(sound, rng.integers(len(sound))), samples)


@cache
def _noise(seed: int) -> Floats:
    """Hiss or rumble, perhaps with mains hum, swells, knocks or a steady tone."""
    rng = np.random.default_rng(seed)
    time = np.arange(_BACKGROUND_SAMPLES) / SAMPLE_RATE
    spectrum = fft.rfft(rng.standard_normal(len(time)))
    sound = fft.irfft(spectrum * (np.arange(len(spectrum)) + 300.0) ** rng.uniform(-1.2, 0.2))
    sound /= sound.std()
    if rng.random() < 0.2:
        sound *= 1 + rng.random() * np.sin(rng.uniform(1, 25) * time)
    if rng.random() < 0.2:
        sound += np.sin(2 * np.pi * rng.choice([50, 60]) * time) ** 15 * decibels(rng, -5, 20)
    if rng.random() < 0.3:
        for start in rng.uniform(0, time[-1], rng.integers(1, 20)):
            knock = np.exp(-np.abs(time - start) * rng.uniform(40, 400)) * (time >= start)
            sound += np.roll(sound.clip(-2, 2), 999) * knock * decibels(rng, 10, 35)
    if rng.random() < 0.1:
        sound += np.cos(2 * np.pi * 4000 ** rng.random() * time) * decibels(rng, 20, 100)
    return _unit_power(colour(rng, sound))


@cache
def _music(seed: int) -> Floats:
    """A few instruments, each with its own overtones, envelope and vibrato, perhaps over drums."""
    rng = np.random.default_rng([1, seed])
    sound = np.zeros(_BACKGROUND_SAMPLES)
    beat, cycle = int(rng.uniform(0.1, 0.5) * SAMPLE_RATE), np.linspace(0, 2 * np.pi, 2048)
    for _ in range(rng.integers(1, 6)):
        root = 55 * 2 ** rng.uniform(0, 4.5)
        orders = np.arange(1, max(int(4000 / root * rng.random()), 1) + 1)
        wave = (
            rng.random(len(orders))
            / orders ** rng.uniform(0.3, 2)
            @ np.sin(np.outer(orders, cycle))
        )
        length = min(beat * int(rng.choice([1, 1, 2, 4, 8, 60])), len(sound))
        time = np.arange(length) / SAMPLE_RATE
        attack, decay = 10 ** rng.uniform(-2.7, -0.8), rng.choice([0, 1, 3, 10, 25])
        envelope = np.minimum(np.minimum(time, time[::-1]) / attack, 1) * np.exp(-decay * time)
        vibrato = rng.choice([0, 0, 3e-4]) * np.sin(2 * np.pi * rng.uniform(4, 7) * time)
        drum = rng.random() < 0.2
        for start in range(0, len(sound), length):
            phase = (time + vibrato) * root * 2 ** (rng.integers(13) / 12) % 1
            note = wave[(phase * len(wave)).astype(int)] / wave.std()
            if drum:
                note = rng.standard_normal(length) * np.exp(-20 * time)
            room = len(sound) - start
            sound[start : start + length] += (note * envelope)[:room] * (
                rng.random() < 0.85 or not start
            )
    return _unit_power(colour(rng, sound, room_chance=0.7))


def _unit_power(sound: Floats) -> Floats:
    return (sound / sound.std()).astype(np.float32)
