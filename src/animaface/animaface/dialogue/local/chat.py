"""The chat model: any OpenAI-compatible server, or a small embedded one as a demo."""

import asyncio
import json
import os
from collections.abc import AsyncGenerator
from concurrent.futures import Executor
from pathlib import Path
from typing import Any

import aiohttp

from animaface.errors import AnimafaceError

Messages = list[dict[str, str]]
MOST_TOKENS = 80


class ServerChat:
    """Streams from `/chat/completions`. A key, if it needs one, is `ANIMAFACE_CHAT_KEY`."""

    def __init__(self, url: str, model: str) -> None:
        self._url, self._model = f"{url.rstrip('/')}/chat/completions", model

    async def reply(self, messages: Messages) -> AsyncGenerator[str, None]:
        """The answer's text, piece by piece."""
        key = os.environ.get("ANIMAFACE_CHAT_KEY", "").strip()
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        request = {"model": self._model, "messages": messages, "stream": True}
        try:
            async with aiohttp.request(
                "POST", self._url, json=request, headers=headers
            ) as response:
                if response.status != 200:
                    raise AnimafaceError(
                        f"the chat server answered {response.status}; "
                        "check chat_url, chat_model and ANIMAFACE_CHAT_KEY"
                    )
                async for line in response.content:
                    if line.startswith(b"data:") and line[5:].strip() != b"[DONE]":
                        for choice in json.loads(line[5:]).get("choices", ()):
                            yield choice["delta"].get("content") or ""
        except aiohttp.ClientError as error:
            raise AnimafaceError(f"no answer from {self._url}; is the chat server up?") from error


class EmbeddedChat:
    """Runs in this process on CTranslate2, with the persona's prompt computed once."""

    def __init__(self, folder: Path, worker: Executor, threads: int) -> None:
        import ctranslate2
        from jinja2.sandbox import ImmutableSandboxedEnvironment
        from tokenizers import Tokenizer

        self._worker = worker
        self._model = ctranslate2.Generator(str(folder), intra_threads=threads, compute_type="int8")
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._config = json.loads((folder / "tokenizer_config.json").read_bytes())
        environment = ImmutableSandboxedEnvironment(trim_blocks=True, lstrip_blocks=True)
        self._template = environment.from_string(self._config["chat_template"])

    async def reply(self, messages: Messages) -> AsyncGenerator[str, None]:
        """The answer's text, piece by piece."""
        persona = self._tokens(messages[:1], add_generation_prompt=False)
        # The demo has little use for history, and every token of it delays the answer.
        prompt = self._tokens([messages[0], *messages[1:][-3:]], add_generation_prompt=True)
        steps = self._model.generate_tokens(
            prompt[len(persona) :],
            static_prompt=persona,
            max_length=MOST_TOKENS,
            repetition_penalty=1.15,
            end_token=self._config["eos_token"],
        )
        loop, ids, written = asyncio.get_running_loop(), [], 0
        try:
            while step := await loop.run_in_executor(self._worker, next, steps, None):
                ids.append(step.token_id)
                # A token can end in the middle of a character.
                text = self._tokenizer.decode(ids).rstrip("\N{REPLACEMENT CHARACTER}")
                yield text[written:]
                written = len(text)
        finally:
            self._worker.submit(steps.close)

    def _tokens(self, messages: Messages, **options: Any) -> list[str]:
        text = self._template.render(self._config | options, messages=messages)
        return self._tokenizer.encode(text, add_special_tokens=False).tokens
