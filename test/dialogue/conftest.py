"""Loopback stand-ins for the paid services, written from their protocols, not our clients."""

import asyncio
import base64
import json
import struct
import time

import numpy as np
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

KEY = "key-that-must-stay-secret"
TENTH_OF_A_SECOND = (8000 * np.sin(np.arange(2400) / 7)).astype("<i2").tobytes()


class Service:
    """Answers "It is noon." with a second of sound. `trouble` makes the next answer go wrong."""

    def __init__(self):
        self.received = []
        self.heard = b""
        self.connections = 0
        self.trouble = ""
        self._tasks = []

    async def __aenter__(self):
        app = web.Application()
        app.router.add_get("/", self._connect)
        self._server = TestServer(app, host="127.0.0.1")
        await self._server.start_server()
        self.url = f"ws://127.0.0.1:{self._server.port}/"
        return self

    async def __aexit__(self, *_):
        await self._server.close()

    async def _connect(self, request):
        self.connections += 1
        if not self.authorised(request.headers):
            raise web.HTTPUnauthorized
        self.socket = web.WebSocketResponse()
        await self.socket.prepare(request)
        async for message in self.socket:
            await self.receive(message.data)
        return self.socket

    def answer_soon(self, *arguments):
        trouble, self.trouble = self.trouble, ""
        if trouble != "stall":
            work = {"drop": self.socket.close, "error": self.fail}.get(trouble)
            self._tasks.append(asyncio.create_task(work() if work else self.answer(*arguments)))


class OpenAiService(Service):
    def authorised(self, headers):
        return headers.get("Authorization") == f"Bearer {KEY}"

    async def send(self, kind, **fields):
        await self.socket.send_json({"type": kind, **fields})

    async def receive(self, data):
        event = json.loads(data)
        self.received.append((event["type"], event))
        match event["type"]:
            case "session.update":
                await self.send("session.created")
                await self.send("session.updated")
            case "input_audio_buffer.append":
                self.heard += base64.b64decode(event["audio"])
            case "input_audio_buffer.commit":
                await self.send(
                    "conversation.item.input_audio_transcription.completed", transcript="Time?"
                )
            case "response.create":
                self.answer_soon(
                    {"id": f"r{len(self.received)}", "metadata": event["response"]["metadata"]}
                )

    async def answer(self, response):
        ids = {"response_id": response["id"], "item_id": f"item-{response['id']}"}
        await self.send("response.created", response=response)
        await self.send("response.output_audio_transcript.delta", delta="It is noon.", **ids)
        for _ in range(10):  # It goes on after a cancellation, as sound in flight does.
            await self.send(
                "response.output_audio.delta",
                delta=base64.b64encode(TENTH_OF_A_SECOND).decode(),
                **ids,
            )
            await asyncio.sleep(0.04)
        await self.send("response.done", response=response | {"status": "completed"})

    async def fail(self):
        await self.send("error", error={"message": f"Incorrect API key provided: {KEY}"})

    def truncations(self):
        return [
            event["audio_end_ms"]
            for kind, event in self.received
            if kind == "conversation.item.truncate"
        ]


class DoubaoService(Service):
    def authorised(self, headers):
        return (
            headers.get("X-Api-Access-Key") == KEY
            and headers["X-Api-Resource-Id"] == "volc.speech.dialog"
        )

    async def send(self, event, payload):
        sound = isinstance(payload, bytes)
        body = payload if sound else json.dumps(payload).encode()
        session = struct.pack(">I", 36) + self.session if event >= 100 else b""
        header = b"\x11\xb4\x00\x00" if sound else b"\x11\x94\x10\x00"
        await self.socket.send_bytes(
            header + struct.pack(">I", event) + session + struct.pack(">I", len(body)) + body
        )

    async def receive(self, data):
        (event,) = struct.unpack_from(">I", data, 4)
        self.session, body = (data[12:48], data[52:]) if event >= 100 else (b"", data[12:])
        self.received.append((event, body if event == 200 else json.loads(body)))
        if event == 200:
            assert data[:4] == b"\x11\x24\x00\x00" and len(body) <= 640
            self.heard += body
        elif event in (1, 100):
            await self.send(event + 49 + (event == 100), {"dialog_id": "d1"})
        elif event in (300, 400, 501):
            self.answer_soon(event)
        elif event == 515:
            await self.send(352, TENTH_OF_A_SECOND)  # Sound in flight
            self._tasks[-1].cancel()

    async def answer(self, request):
        if request == 400:
            await self.send(451, {"results": [{"text": "Time?", "is_interim": False}]})
        if request != 300:
            await self.send(459 if request == 400 else 553, {})
            await self.send(550, {"content": "It is noon."})
        await self.send(350, {"reply_id": "r1"})
        for _ in range(10):
            await self.send(352, TENTH_OF_A_SECOND)
            await asyncio.sleep(0.04)
        await self.send(359, {})

    async def fail(self):
        body = json.dumps({"error": f"bad key {KEY}"}).encode()
        await self.socket.send_bytes(
            b"\x11\xf0\x10\x00" + struct.pack(">II", 55000001, len(body)) + body
        )

    def truncations(self):
        return [payload["audio_end_ms"] for event, payload in self.received if event == 513]


class RecordingBody:
    """Notes what a conversation does, and plays its sound at once."""

    def __init__(self):
        self.conversation = None
        self.seconds, self.cancelled, self.volumes = {}, [], []
        self.words, self.warnings, self.thinking, self.notes = [], [], [], []
        self._ends = {}

    def play(self, utterance, sound):
        seconds = len(sound.samples) / sound.rate
        self.seconds[utterance] = self.seconds.get(utterance, 0) + seconds
        self._ends[utterance] = max(time.monotonic(), self._ends.get(utterance, 0)) + seconds
        self.conversation.scheduled(utterance, seconds, self._ends[utterance])

    def cancel(self, utterance):
        self.cancelled.append(utterance)

    def set_volume(self, volume):
        self.volumes.append(volume)

    def show_thinking(self, thinking):
        self.thinking.append(thinking)

    def show_partner_speaking(self, speaking):
        pass

    def transcribe(self, speaker, text, *, final):
        if final:
            self.words.append((speaker, text))

    def note(self, message):
        self.notes.append(message)

    def warn(self, message):
        self.warnings.append(message)


@pytest.fixture
def body():
    return RecordingBody()


@pytest.fixture(params=["openai", "doubao"])
def service(request, monkeypatch):
    for variable in ("OPENAI_API_KEY", "DOUBAO_ACCESS_KEY"):
        monkeypatch.setenv(variable, f"{KEY}\n")
    for variable in ("DOUBAO_APP_ID", "DOUBAO_APP_KEY"):
        monkeypatch.setenv(variable, "1")
    service = {"openai": OpenAiService, "doubao": DoubaoService}[request.param]()
    service.name, service.key = request.param, KEY
    return service
