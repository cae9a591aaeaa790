import asyncio
from contextlib import asynccontextmanager

import numpy as np
import pytest

from animaface.dialogue import conversation
from animaface.dialogue.engine import make_engine
from animaface.dialogue.persona import load_persona
from animaface.dialogue.remote.doubao_frames import Event, decode, encode
from animaface.errors import AnimafaceError

VOICE, SILENCE = np.full(16_000, 0.1, np.float32), np.zeros(16_000, np.float32)


@asynccontextmanager
async def talking_to(service, body):
    async with service:
        engine = make_engine(service.name, load_persona(**{f"{service.name}_url": service.url}))
        body.conversation = conversation.Conversation(engine, body, lambda window: window.any())
        await engine.start()
        try:
            yield body.conversation
        finally:
            await engine.close()


async def until(condition):
    async def poll():
        while not condition():
            await asyncio.sleep(0.01)

    await asyncio.wait_for(poll(), 20)


def test_only_the_turn_is_sent_and_the_answer_is_played(service, body):
    async def scenario():
        async with talking_to(service, body) as talk:
            for sound in (SILENCE, SILENCE, VOICE, SILENCE):
                talk.hear(sound)
            await until(lambda: len(body.words) == 2)

    asyncio.run(scenario())
    assert body.words == [("partner", "Time?"), ("robot", "It is noon.")]
    assert list(body.seconds.values()) == [pytest.approx(1)]
    assert body.thinking[:2] == [True, False] and not body.warnings
    rate = 24_000 if service.name == "openai" else 16_000
    assert 1.2 < len(service.heard) / 2 / rate < 1.7


def test_an_interruption_reports_what_was_heard_and_no_late_sound_leaks(service, body):
    async def scenario():
        async with talking_to(service, body) as talk:
            talk.ask("Tell me more")
            await until(lambda: sum(body.seconds.values()) > 0.35)
            talk.hear(VOICE)
            talk.hear(SILENCE)
            await until(lambda: ("robot", "It is noon.") in body.words)

    asyncio.run(scenario())
    (first, cut), (_, whole) = body.seconds.items()
    assert body.cancelled == [first] and body.volumes == [conversation.DUCKED_VOLUME, 1]
    assert len(body.notes) == 1 and "so the robot stopped" in body.notes[0]
    (heard_ms,) = service.truncations()
    assert 0 < heard_ms <= 1000 * cut and whole == pytest.approx(1)


@pytest.mark.parametrize("trouble", ["drop", "stall", "error"])
def test_trouble_is_reported_without_the_key_and_then_outlived(service, body, trouble, monkeypatch):
    monkeypatch.setattr(conversation, "STALL_SECONDS", 1.0)

    async def scenario():
        async with talking_to(service, body) as talk:
            service.trouble = trouble
            failure = await talk.ask("Hello")
            await asyncio.sleep(1.0)
            return failure, await talk.say("Back again")

    failure, second = asyncio.run(scenario())
    assert body.warnings == [failure] and service.key not in failure and second == ""


def test_a_wrong_key_is_named_and_retried_ever_more_slowly(service, body, monkeypatch):
    for variable in ("OPENAI_API_KEY", "DOUBAO_ACCESS_KEY"):
        monkeypatch.setenv(variable, "wrong")

    async def scenario():
        async with talking_to(service, body) as talk:
            await until(lambda: service.connections == 3)
            await asyncio.sleep(0.2)
            return await talk.ask("Hello")

    assert asyncio.run(scenario()).endswith("401; check the key; trying again in 2 s")


def test_a_missing_key_and_an_unencrypted_address_are_refused(monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    with pytest.raises(AnimafaceError, match="OPENAI_API_KEY"):
        make_engine("openai", load_persona())
    with pytest.raises(AnimafaceError, match="unencrypted"):
        load_persona(openai_url="ws://service.example/")


def test_doubao_frames_match_the_vendors_examples():
    assert encode(Event.START_CONNECTION, {}) == bytes.fromhex("11141000 00000001 00000002 7B7D")
    session = "s" * 36
    sound = encode(Event.MICROPHONE, bytes(640), session)
    assert sound.startswith(
        bytes.fromhex("11240000 000000C8 00000024") + session.encode() + b"\0\0\2\x80"
    )
    speech = bytes.fromhex("11B40000 00000160 00000024") + session.encode() + b"\0\0\0\2ab"
    assert decode(speech) == (Event.SPEECH, b"ab", 0)
