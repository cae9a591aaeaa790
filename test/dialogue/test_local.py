"""The local engine with its real models, which are fetched on first use."""

import asyncio
import importlib.util
import json

import numpy as np
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from hypothesis import given
from hypothesis import strategies as st

from animaface.audio.files import read_sound
from animaface.dialogue.conversation import Conversation
from animaface.dialogue.engine import Heard, Sound, make_engine
from animaface.dialogue.local.sentences import LONGEST, Sentences, pronounceable
from animaface.dialogue.persona import load_persona
from animaface.errors import AnimafaceError
from animaface.paths import SAMPLE_CONVERSATION

needs_talk = pytest.mark.skipif(
    not importlib.util.find_spec("piper"), reason="needs the extra [talk]"
)


@given(st.lists(st.text("ab ,.!。\n", max_size=200), max_size=8))
def test_pieces_are_short_and_join_to_the_text(parts):
    sentences = Sentences()
    pieces = [piece for part in parts for piece in sentences.add(part)] + [sentences.rest()]
    assert "".join(pieces) == "".join(parts) and max(map(len, pieces)) <= LONGEST


def test_sentences_end_where_a_reader_would_pause():
    text = "Well, Dr. Lee paid 3.50, I think. 你好。Bye"
    assert Sentences().add(text) == ["Well, ", "Dr. Lee paid 3.50, I think. ", "你好。"]
    assert pronounceable("<b>*Hi*</b>").split() == ["Hi"] and not pronounceable(" … ")


@pytest.mark.parametrize(("text", "cause"), [(" \n", "no text"), ("a" * 10_001, "over 10000")])
def test_empty_and_endless_text_is_refused(body, text, cause):
    with pytest.raises(AnimafaceError, match=cause):
        Conversation(make_engine("none", load_persona()), body, None).say(text)


@needs_talk
def test_a_spoken_question_reaches_a_chat_server_which_learns_how_much_was_heard():
    requests = []

    async def complete(request):
        requests.append((await request.json())["messages"])
        pieces = ["Small motors pull ", "my lips. ", "They are very quiet."]
        rows = [json.dumps({"choices": [{"delta": {"content": piece}}]}) for piece in pieces]
        return web.Response(text="".join(f"data: {row}\n\n" for row in [*rows, "[DONE]"]))

    async def scenario():
        app = web.Application()
        app.router.add_post("/v1/chat/completions", complete)
        async with TestServer(app, host="127.0.0.1") as server:
            engine = make_engine("local", load_persona(chat_url=str(server.make_url("/v1"))))
            await engine.start()
            try:
                engine.hear(read_sound(SAMPLE_CONVERSATION)[: 16_000 * 16, 1][16_000 * 6 :])
                events = [event async for event in engine.answer()]
                first, _ = (event for event in events if isinstance(event, Sound))
                engine.interrupted(len(first.samples) / first.rate)
                assert [event async for event in engine.answer("Sorry?")]
                engine.hear(np.zeros(16_000, np.float32))
                assert not [event async for event in engine.answer()]
            finally:
                await engine.close()
        return events

    heard = asyncio.run(scenario())[0]
    assert isinstance(heard, Heard) and "how does your face move" in heard.text.lower()
    assert [m["content"] for m in requests[1][1:]] == [
        heard.text,
        "Small motors pull my lips.",
        "Sorry?",
    ]
