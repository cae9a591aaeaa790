"""OpenAI's Realtime API. Its own turn detection is off: only the person's turns are sent."""

import base64
import json
from typing import Any

import aiohttp

from animaface.arrays import Floats
from animaface.audio.resampler import Resampler
from animaface.dialogue.engine import Heard, Reply, Said, Sound
from animaface.dialogue.persona import Persona, secret
from animaface.dialogue.remote.connection import RATE, RemoteEngine, from_pcm, to_pcm
from animaface.errors import AnimafaceError
from animaface.rates import SAMPLE_RATE

PCM = {"type": "audio/pcm", "rate": RATE}


class OpenAiEngine(RemoteEngine):
    """Each response carries our own number, so a cancelled one's late sound is never played."""

    def __init__(self, persona: Persona) -> None:
        key = secret("OPENAI_API_KEY")
        url = f"{persona.openai_url}?model={persona.openai_model}"
        super().__init__(url, {"Authorization": f"Bearer {key}"}, [key])
        self._persona = persona
        self._resampler = Resampler(SAMPLE_RATE, RATE)
        self._replies = 0
        self._responding = False
        self._item = ""

    async def greet(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self._responding, self._item = False, ""
        transcription = {"model": "whisper-1", "language": self._persona.language}
        audio = {
            "input": {"format": PCM, "turn_detection": None, "transcription": transcription},
            "output": {"format": PCM, "voice": self._persona.openai_voice},
        }
        session = {"type": "realtime", "instructions": self._persona.persona, "audio": audio}
        await socket.send_json({"type": "session.update", "session": session})
        while (event := await socket.receive_json())["type"] != "session.updated":
            if isinstance(failure := self.decode(json.dumps(event)), AnimafaceError):
                raise failure

    def decode(self, data: str) -> dict[str, Any] | AnimafaceError | None:
        event = json.loads(data)
        if event["type"] != "error":
            return event
        # A cancellation may cross the end of its response on the way.
        if event["error"].get("code") == "response_cancel_not_active":
            return None
        return AnimafaceError(f"OpenAI: {event['error'].get('message')}")

    def hear(self, samples: Floats) -> None:
        audio = base64.b64encode(to_pcm(self._resampler.push(samples))).decode()
        self._send("input_audio_buffer.append", audio=audio)

    def answer(self, typed: str = "") -> Reply:
        if typed:
            content = [{"type": "input_text", "text": typed}]
            item = {"type": "message", "role": "user", "content": content}
            self._send("conversation.item.create", item=item)
        else:
            self._send("input_audio_buffer.commit")
        return self._respond()

    def say(self, text: str) -> Reply:
        return self._respond(input=[], instructions=f"Say exactly this, and nothing else:\n{text}")

    def interrupted(self, heard_seconds: float) -> None:
        if self._responding:
            self._send("response.cancel")
        if self._item:
            played = int(1000 * heard_seconds)
            self._send(
                "conversation.item.truncate",
                item_id=self._item,
                content_index=0,
                audio_end_ms=played,
            )
        self._responding, self._item = False, ""

    async def _respond(self, **options: object) -> Reply:
        events = self.begin_reply()
        self._replies += 1
        tag, ours = {"reply": str(self._replies)}, ""
        self._responding, self._item = True, ""
        self._send("response.create", response={"metadata": tag, **options})
        while self._responding:
            event = await self.next_event(events)
            kind, response = event["type"], event.get("response", {})
            if kind == "conversation.item.input_audio_transcription.completed":
                yield Heard(event["transcript"].strip())
            elif kind == "response.created" and response.get("metadata") == tag:
                ours = response["id"]
            elif event.get("response_id", response.get("id")) != ours:
                continue
            elif kind == "response.output_audio.delta":
                self._item = event["item_id"]
                yield Sound(from_pcm(base64.b64decode(event["delta"])), RATE)
            elif kind == "response.output_audio_transcript.delta":
                yield Said(event["delta"])
            elif kind == "response.done":
                self._responding = False
                if response.get("status") == "failed":
                    raise AnimafaceError(
                        f"OpenAI's answer failed: {response.get('status_details')}"
                    )

    def _send(self, kind: str, **fields: object) -> None:
        self.send(json.dumps({"type": kind, **fields}))
