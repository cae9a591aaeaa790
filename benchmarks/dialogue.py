"""Turn-taking figures, on real speech that nothing was tuned to.

    python benchmarks/dialogue.py echo SPEECH_FOLDER     ten minutes of simulated room echo
    python benchmarks/dialogue.py whisper SPEECH_FOLDER  the short window beside the full one
    python benchmarks/dialogue.py live                   the whole graph, with the local engine
    python benchmarks/dialogue.py remote                 the same, with a loopback service

`live` needs PulseAudio: it speaks through a virtual microphone and speaker.
"""

import argparse
import asyncio
import difflib
import os
import re
import runpy
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from scipy.io import wavfile
from scipy.signal import fftconvolve

from animaface.audio.echo import EchoCanceller
from animaface.audio.files import read_sound
from animaface.bags.media import seconds
from animaface.dialogue.local.models import converted
from animaface.dialogue.local.piper import Piper
from animaface.dialogue.persona import load_persona
from animaface.dialogue.turns import Cue, TurnDetector, silero
from live_graph import NAMESPACE, read_bag

RATE = 16_000
QUESTIONS = (
    "What is your name?",
    "Can you tell me what a servo is?",
    "How are you feeling today?",
    "What is the capital of France?",
    "Do you like music?",
    "What should I cook tonight?",
    "Why is the sky blue?",
)
LONG_SPEECH = "I will now count slowly while you listen to me, one number after another. " * 4


def recordings(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.suffix in (".opus", ".flac", ".wav"))


def echo(folder: Path) -> None:
    """Five rooms, two minutes each, each with a canceller that starts from nothing."""
    random, files = np.random.default_rng(1), iter(recordings(folder))
    for delay_ms, reverberation, gain in (
        (10, 0.2, 0.3),
        (40, 0.3, 1),
        (80, 0.4, 0.6),
        (25, 0.6, 1),
        (150, 0.3, 1.4),
    ):
        clips = []
        while sum(map(len, clips)) < 120 * RATE:
            clip = read_sound(next(files))[:, 0]
            clips.append(0.6 * clip / np.abs(clip).max())
        robot = np.concatenate(clips)[: 120 * RATE]
        times = np.arange(int(reverberation * RATE)) / RATE
        room = random.normal(size=len(times)) * 10 ** (-3 * times / reverberation)
        room *= 0.4 / np.linalg.norm(room)
        room[0] = 1
        driven = np.tanh(1.2 * robot) / 1.2  # A small speaker is not linear.
        heard = gain * fftconvolve(driven, np.pad(room, (delay_ms * 16, 0)))[: len(robot)]
        heard = (heard + random.normal(size=len(robot)) * 1e-3).astype(np.float32)
        canceller, turns, cues = EchoCanceller(), TurnDetector(silero()), []
        for start in range(0, len(robot), 160):
            canceller.reference.write(robot[start : start + 160], start / RATE)
            if (sensed := start - 3200) >= 0:
                clean = canceller.push(heard[sensed : sensed + 160], sensed / RATE)
                cues += [
                    each for each in turns.push(clean, robot_speaking=True) if isinstance(each, Cue)
                ]
        print(
            f"delay {delay_ms} ms, RT60 {reverberation} s, gain {gain}: "
            f"{cues.count(Cue.TURN_BEGINS)} self-interruptions, {cues.count(Cue.MAYBE)} ducks"
        )


def whisper(folder: Path) -> None:
    from animaface.dialogue.local.whisper import FULL_WINDOW, Whisper

    model, rows = Whisper(converted(load_persona().whisper), "en", 1), []
    for path in recordings(folder)[-24:]:
        sound = read_sound(path)[: 3 * RATE, 0]
        began = time.process_time()
        ours, middle = model.transcribe(sound), time.process_time()
        full, _ = model.decode(sound, FULL_WINDOW)
        words = [re.findall(r"\w+", text.lower()) for text in (ours, full)]
        rows.append(
            (
                middle - began,
                time.process_time() - middle,
                difflib.SequenceMatcher(None, *words).ratio(),
            )
        )
    ours, full, agreement = np.mean(rows, axis=0)
    print(f"3 s of speech: {ours:.2f} s of CPU, against {full:.2f} s; words agree {agreement:.0%}")


async def synthesise(texts: tuple[str, ...]) -> list[np.ndarray]:
    piper = Piper("en_US-ljspeech-medium")
    sounds = [(await piper.speak(text)).samples for text in texts]
    await piper.close()
    return sounds


def converse(folder: Path) -> None:
    """Ask each question, then interrupt the robot three times."""
    modules = [f"module-native-protocol-unix auth-anonymous=1 socket={folder}/socket"]
    modules += [f"module-null-sink sink_name={name} norewinds=1" for name in ("room", "speaker")]
    env = os.environ | {"PULSE_SERVER": f"unix:{folder}/socket", "PULSE_SOURCE": "room.monitor"}
    env |= {"PULSE_SINK": "speaker", "XDG_RUNTIME_DIR": str(folder)}
    questions = asyncio.run(synthesise(QUESTIONS))
    animaface = [sys.executable, "-m", "animaface"]
    options = ["audio:=mic", "engine:=local", "microphone:=pulse", "speaker:=pulse", "viewer:=off"]
    options += [f"namespace:={NAMESPACE}", f"record:={folder}/bag"]

    def do(*words: str) -> subprocess.Popen:
        return subprocess.Popen(
            [*animaface, *words, "--namespace", NAMESPACE], stderr=subprocess.DEVNULL
        )

    def ask(sound: np.ndarray) -> None:
        play = ["pacat", "--device=room", "--format=float32le", "--channels=1", f"--rate={RATE}"]
        subprocess.run([*play, "--latency-msec=30"], input=np.pad(sound, 3200).tobytes(), env=env)

    server = ["pulseaudio", "-n", "--exit-idle-time=-1", *(f"--load={each}" for each in modules)]
    with subprocess.Popen(server, env=env, stderr=subprocess.DEVNULL) as pulse:
        time.sleep(1)
        with subprocess.Popen([*animaface, "run", *options], env=env) as graph:
            while graph.poll() is None and do("say", "Ready.").wait():
                time.sleep(1)
            for question in questions:
                ask(question)
                time.sleep(4)
                do("do", "hush").wait()
            for question in questions[:3]:
                with do("say", LONG_SPEECH):
                    time.sleep(5)
                    ask(question)
            graph.send_signal(signal.SIGINT)
        pulse.terminate()


def spans(chunks: list, gap: float = 0.6) -> np.ndarray:
    """The (start, end) times of the stretches of sound in a voice's chunks."""
    times = np.concatenate(
        [seconds(c.header.stamp) + np.flatnonzero(np.abs(c.samples) > 0.02) / RATE for c in chunks]
    )
    breaks = np.flatnonzero(np.diff(times) > gap)
    return np.column_stack([times[np.r_[0, breaks + 1]], times[np.r_[breaks, -1]]])


def live() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        converse(Path(scratch))
        bag = read_bag(Path(scratch, "bag"))
        received = read_bag(Path(scratch, "bag"), times_only=True)
    person, robot = spans(bag["partner/voice"]), spans(bag["robot/voice"])
    waits = [robot[robot[:, 0] > end, 0][0] - end for _, end in person[: len(QUESTIONS)]]
    print(f"end of speech to first sound: median {np.median(waits):.2f} s, of {np.round(waits, 2)}")
    for topic in ("humans/voices/partner/speech", "robot/speech", "speech"):
        delays = [
            min(t for t in received[topic] if t > end) - end for _, end in person[: len(QUESTIONS)]
        ]
        print(f"  to the first message on {topic}: {np.round(delays, 2)}")
    for name, topic in (("duck", "speech/volume"), ("stop", "speech/cancel")):
        delays = [min(t for t in received[topic] if t > start) - start for start, _ in person[-3:]]
        print(f"start of an interruption to the order to {name}: {np.round(delays, 2)} s")
    written = sum(bool(state.command_stamp.sec) for state in bag["servos/state"])
    print(f"frames written: {written} of {len(bag['face'])}")
    for topic in ("humans/voices/partner/speech", "robot/speech"):
        print(topic, [words.final for words in bag[topic] if words.final][: len(QUESTIONS) + 1])


def remote() -> None:
    """A service that answers at once, so that all of the wait is ours."""
    tests = Path(__file__).parents[1] / "test" / "dialogue" / "conftest.py"
    stand_ins = runpy.run_path(str(tests))

    async def run(folder: Path) -> None:
        person = np.concatenate([np.pad(each, 2 * RATE) for each in await synthesise(QUESTIONS)])
        wavfile.write(folder / "questions.wav", RATE, np.column_stack([0 * person, person]))
        async with stand_ins["OpenAiService"]() as service:
            (folder / "persona.yaml").write_text(f"openai_url: {service.url}")
            options = [f"audio:={folder}/questions.wav", f"persona:={folder}/persona.yaml"]
            options += [
                "engine:=openai",
                "viewer:=off",
                f"namespace:={NAMESPACE}",
                f"record:={folder}/bag",
            ]
            env = os.environ | {"OPENAI_API_KEY": stand_ins["KEY"]}
            graph = await asyncio.create_subprocess_exec(
                sys.executable, "-m", "animaface", "run", *options, env=env
            )
            await graph.wait()

    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(run(Path(scratch)))
        bag = read_bag(Path(scratch, "bag"))
        sent = np.array(read_bag(Path(scratch, "bag"), times_only=True)["speech"])
    first = bag["partner/voice"][0]
    ends = spans(bag["partner/voice"])[:, 1] - seconds(first.header.stamp) + seconds(first.captured)
    starts = spans(bag["robot/voice"])[:, 0]
    waits = np.array([(sent[sent > end][0] - end, starts[starts > end][0] - end) for end in ends])
    answered, heard = np.median(waits, axis=0)
    print(
        f"end of speech to the service's answer {answered:.2f} s, to its first sound {heard:.2f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["echo", "whisper", "live", "remote"])
    parser.add_argument("speech", nargs="?", type=Path)
    args = parser.parse_args()
    if args.what in ("live", "remote"):
        {"live": live, "remote": remote}[args.what]()
    else:
        {"echo": echo, "whisper": whisper}[args.what](args.speech)


if __name__ == "__main__":
    main()
