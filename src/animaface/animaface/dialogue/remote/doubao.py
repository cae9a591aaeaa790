"""Doubao's end-to-end realtime dialogue, in push-to-talk mode: only the person's turns are sent."""

import uuid
from typing import Any

import aiohttp

from animaface.arrays import Floats
from animaface.dialogue.engine import Heard, Reply, Said, Sound
from animaface.dialogue.persona import Persona, secret
from animaface.dialogue.remote.connection import RATE, RemoteEngine, from_pcm, to_pcm
from animaface.dialogue.remote.doubao_frames import Event, Frame, decode, encode
from animaface.errors import AnimafaceError, unknown_name

PACKET_BYTES = 640
FAILURES = (Event.CONNECTION_FAILED, Event.SESSION_FAILED, Event.DIALOGUE_ERROR)


class DoubaoEngine(RemoteEngine):
    """A reconnection resumes the same dialogue."""

    def __init__(self, persona: Persona) -> None:
        key = secret("DOUBAO_ACCESS_KEY")
        headers = {
            "X-Api-App-ID": secret("DOUBAO_APP_ID"),
            "X-Api-Access-Key": key,
            "X-Api-Resource-Id": "volc.speech.dialog",
            "X-Api-App-Key": secret("DOUBAO_APP_KEY"),
        }
        if persona.language not in persona.doubao_voices:
            raise unknown_name("Doubao language", persona.language, persona.doubao_voices)
        super().__init__(persona.doubao_url, headers, [key])
        self._persona = persona
        self._session = self._dialogue = self._reply = ""
        self._responding = False

    async def greet(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self._session, self._reply, self._responding = str(uuid.uuid4()), "", False
        await socket.send_bytes(encode(Event.START_CONNECTION, {}))
        await self._expect(socket, Event.CONNECTION_STARTED)
        await socket.send_bytes(encode(Event.START_SESSION, self._settings(), self._session))
        self._dialogue = (await self._expect(socket, Event.SESSION_STARTED)).get("dialog_id", "")

    def farewell(self) -> list[bytes]:
        return [
            encode(Event.FINISH_SESSION, {}, self._session),
            encode(Event.FINISH_CONNECTION, {}),
        ]

    def decode(self, data: bytes) -> Frame | AnimafaceError:
        frame = decode(data)
        if not frame.error and frame.event not in FAILURES:
            return frame
        failure = AnimafaceError(f"Doubao reports {frame.error or frame.event}: {frame.payload}")
        if frame.event == Event.DIALOGUE_ERROR:
            return failure
        raise failure  # The session is over, so connect again.

    def hear(self, samples: Floats) -> None:
        sound = to_pcm(samples)
        for start in range(0, len(sound), PACKET_BYTES):
            self._send(Event.MICROPHONE, sound[start : start + PACKET_BYTES])

    def answer(self, typed: str = "") -> Reply:
        if typed:
            return self._respond(Event.TEXT_QUERY, {"content": typed}, Event.QUERY_CONFIRMED)
        return self._respond(Event.END_TURN, {}, Event.TURN_ENDED)

    def say(self, text: str) -> Reply:
        return self._respond(Event.SAY_HELLO, {"content": text}, Event.SENTENCE_START)

    def interrupted(self, heard_seconds: float) -> None:
        if self._responding:
            self._send(Event.INTERRUPT, {})
        if self._reply:
            self._send(
                Event.TRUNCATE, {"item_id": self._reply, "audio_end_ms": int(1000 * heard_seconds)}
            )
        self._responding, self._reply = False, ""

    async def _respond(self, request: Event, payload: dict[str, Any], opening: Event) -> Reply:
        """Sound frames carry no id, so all that precedes `opening` belongs to an older reply."""
        frames = self.begin_reply()
        self._responding, self._reply, recognised = True, "", ""
        self._send(request, payload)
        while (frame := await self.next_event(frames)).event != opening:
            if frame.event == Event.RECOGNISED:
                recognised = "".join(each.get("text", "") for each in frame.payload["results"])
        if request == Event.SAY_HELLO:
            yield Said(payload["content"])
        elif recognised:
            yield Heard(recognised)
        while frame.event != Event.SPEECH_ENDED:
            if frame.event == Event.SENTENCE_START:
                self._reply = frame.payload.get("reply_id", "")
            elif frame.event == Event.CHAT:
                yield Said(frame.payload["content"])
            elif frame.event == Event.SPEECH:
                yield Sound(from_pcm(frame.payload), RATE)
            frame = await self.next_event(frames)
        self._responding = False

    async def _expect(self, socket: aiohttp.ClientWebSocketResponse, event: Event) -> Any:
        while not isinstance(frame := self.decode(await socket.receive_bytes()), AnimafaceError):
            if frame.event == event:
                return frame.payload
        raise frame

    def _settings(self) -> dict[str, Any]:
        persona = self._persona
        extra = {
            "model": persona.doubao_model,
            "input_mod": "push_to_talk",
            "enable_conversation_truncate": True,
        }
        character = "character_manifest" if persona.doubao_model.startswith("2") else "system_role"
        audio = {"channel": 1, "sample_rate": RATE, "format": "pcm_s16le"}
        return {
            "asr": {"extra": {}},
            "tts": {
                "speaker": persona.doubao_voices[persona.language],
                "audio_config": audio,
                "extra": {},
            },
            "dialog": {character: persona.persona, "dialog_id": self._dialogue, "extra": extra},
        }

    def _send(self, event: Event, payload: dict[str, Any] | bytes) -> None:
        self.send(encode(event, payload, self._session))
