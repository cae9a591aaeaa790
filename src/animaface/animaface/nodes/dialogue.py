"""The conversation with a person, and the services that make the robot speak."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from animaface_interfaces.action import Say
from animaface_interfaces.msg import AudioChunk, FaceOverlay, LiveSpeech
from rclpy.action import ActionServer, CancelResponse
from rclpy.action.server import ServerGoalHandle
from rclpy.callback_groups import ReentrantCallbackGroup
from std_msgs.msg import Bool, Float32, String, UInt32
from std_srvs.srv import Trigger

from animaface.audio.chunks import Chunk
from animaface.clocks import to_steady
from animaface.dialogue.conversation import (
    CUT_SHORT,
    STALL_SECONDS,
    THINKING_FACE,
    Conversation,
    Speaker,
)
from animaface.dialogue.engine import Sound, make_engine
from animaface.dialogue.persona import load_persona
from animaface.dialogue.turns import silero
from animaface.errors import AnimafaceError
from animaface.graph.arguments import DIALOGUE
from animaface.nodes import topics
from animaface.nodes.actions import awaitable, finish_goal
from animaface.nodes.base import GraphNode, run_node
from animaface.nodes.messages import audio_message, samples_of, to_seconds
from animaface.rates import SAMPLE_RATE

OUTPUTS = (
    topics.SPEECH_TO_PLAY,
    topics.CANCEL_SPEECH,
    topics.VOLUME,
    topics.OVERLAY,
    topics.PARTNER_SPEAKING,
    topics.PARTNER_WORDS,
    topics.ROBOT_WORDS,
)


class Dialogue(GraphNode):
    """The `Body` of a conversation, which runs on an asyncio loop beside the executor."""

    def __init__(self) -> None:
        super().__init__("dialogue")
        engine, file, language, voice = (self.setting(e.name, e.description) for e in DIALOGUE)
        self._persona = load_persona(Path(file) if file else None, language=language, voice=voice)
        self._engine = make_engine(engine, self._persona)
        # What an earlier life was saying can no longer be interrupted, so it is stopped.
        self._orphan = int(self.memory.values[0])
        self._conversation = Conversation(
            self._engine, self, None if engine == "none" else silero(), self._orphan
        )
        self._loop = asyncio.new_event_loop()
        self._started = False
        self._sayings: dict[bytes, Future[str]] = {}
        self._out = {topic.name: self.publisher(topic) for topic in OUTPUTS}
        self.subscribe(topics.ROBOT_VOICE, self._on_robot)
        self.subscribe(topics.TYPED_TEXT, self._on_typed, needed=False)
        if engine != "none":
            self.subscribe(topics.PARTNER_VOICE, self._on_partner)
        self.create_service(Trigger, topics.STOP_SPEAKING, self._on_stop)
        self._action = ActionServer(
            self,
            Say,
            topics.SAY,
            self._on_say,
            callback_group=ReentrantCallbackGroup(),
            cancel_callback=self._on_cancel,
        )
        self._thread = self.start_thread(lambda: self._loop.run_until_complete(self._run()))

    def is_ready(self) -> bool:
        return self._started and super().is_ready()

    def error(self) -> str:
        return self._engine.fault

    def close(self) -> None:
        self._thread.join()

    def play(self, utterance: int, sound: Sound) -> None:
        self.memory.values[0] = utterance
        message = audio_message(Chunk(0, sound.samples), 0, 0, utterance)
        message.sample_rate = sound.rate
        self._publish(topics.SPEECH_TO_PLAY, message)

    def cancel(self, utterance: int) -> None:
        self.memory.values[0] = utterance
        self._publish(topics.CANCEL_SPEECH, UInt32(data=utterance))

    def set_volume(self, volume: float) -> None:
        self._publish(topics.VOLUME, Float32(data=volume))

    def show_thinking(self, thinking: bool) -> None:
        face = THINKING_FACE if thinking else {}
        overlay = FaceOverlay(source="thinking", names=list(face), values=list(face.values()))
        overlay.additive, overlay.hold = True, STALL_SECONDS * thinking
        self._publish(topics.OVERLAY, overlay)

    def show_partner_speaking(self, speaking: bool) -> None:
        self._publish(topics.PARTNER_SPEAKING, Bool(data=speaking))

    def transcribe(self, speaker: Speaker, text: str, *, final: bool) -> None:
        words = LiveSpeech(incremental=text, final=text * final, locale=self._persona.language)
        words.header.stamp = self.get_clock().now().to_msg()
        self._publish(topics.ROBOT_WORDS if speaker == "robot" else topics.PARTNER_WORDS, words)

    def note(self, message: str) -> None:
        self.get_logger().info(message)

    def _publish(self, topic: topics.Topic, message: object) -> None:
        self._out[topic.name].publish(message)

    async def _run(self) -> None:
        try:
            await self._engine.start()
            self._started, reported = True, ""
            while not self.finished.is_set():
                if self._engine.fault != reported and (reported := self._engine.fault):
                    self.warn(reported)
                await asyncio.sleep(0.2)
        finally:
            await self._conversation.close()

    def _on_partner(self, chunk: AudioChunk) -> None:
        self._loop.call_soon_threadsafe(self._conversation.hear, samples_of(chunk))

    def _on_robot(self, chunk: AudioChunk) -> None:
        if self._orphan and self._out[topics.CANCEL_SPEECH.name].get_subscription_count():
            self._publish(topics.CANCEL_SPEECH, UInt32(data=self._orphan))
            self.set_volume(1.0)
            self._orphan *= chunk.utterance == self._orphan
        if chunk.utterance:
            seconds = len(chunk.samples) / SAMPLE_RATE
            ends = to_steady(to_seconds(chunk.header.stamp)) + seconds
            self._loop.call_soon_threadsafe(
                self._conversation.scheduled, chunk.utterance, seconds, ends
            )

    def _on_typed(self, message: String) -> None:
        self._perform(partial(self._conversation.ask, message.data))

    def _on_stop(self, _: Trigger.Request, response: Trigger.Response) -> Trigger.Response:
        self._loop.call_soon_threadsafe(self._conversation.stop)
        response.success = True
        return response

    async def _on_say(self, goal: ServerGoalHandle) -> Say.Result:
        request, key = goal.request, bytes(goal.goal_id.uuid)
        begin = partial(self._conversation.say, request.text)
        if request.sound:
            begin = partial(self._conversation.play, Path(request.sound))
        failure = CUT_SHORT
        if not goal.is_cancel_requested:
            self._sayings[key] = self._perform(begin)
            failure = await awaitable(self, self._sayings[key])
            del self._sayings[key]
        finish_goal(goal, success=not failure)
        return Say.Result(success=not failure, message=failure)

    def _on_cancel(self, goal: ServerGoalHandle) -> CancelResponse:
        if (saying := self._sayings.get(bytes(goal.goal_id.uuid))) and not saying.done():
            self._loop.call_soon_threadsafe(self._conversation.stop)
        return CancelResponse.ACCEPT

    def _perform(self, begin: Callable[[], asyncio.Task[str]]) -> Future[str]:
        """Start a reply on the loop. The future gives why it failed, or ""."""

        async def perform() -> str:
            try:
                await asyncio.wait([task := begin()])
            except AnimafaceError as error:
                self.warn(str(error))
                return str(error)
            return CUT_SHORT if task.cancelled() else task.result()

        return asyncio.run_coroutine_threadsafe(perform(), self._loop)


def main() -> None:
    run_node(Dialogue)


if __name__ == "__main__":
    main()
