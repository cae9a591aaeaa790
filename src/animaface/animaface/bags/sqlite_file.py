"""A `.db3` file, which is what `ros2 bag record` writes up to Humble."""

import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from animaface.bags.stored import Topic
from animaface.errors import AnimafaceError

MAGIC = b"SQLite format 3\0"


class SqliteFile:
    """Never changes the file, and also reads the log that a killed recorder leaves beside it."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.cut_short = path.with_name(f"{path.name}-wal").exists()
        self.metadata: dict[str, dict[str, str]] = {}
        definitions: dict[str, str] = {}
        if list(self._ask("SELECT 1 FROM sqlite_master WHERE name = 'message_definitions'")):
            definitions.update(
                self._ask("SELECT topic_type, encoded_message_definition FROM message_definitions")
            )
        counts = dict(self._ask("SELECT topic_id, count(*) FROM messages GROUP BY topic_id"))
        self._names: dict[int, str] = {}
        self.topics: dict[str, Topic] = {}
        for number, name, kind in self._ask(
            "SELECT id, name, type FROM topics WHERE serialization_format = 'cdr'"
        ):
            self._names[number] = name
            count = sum(counts.get(key, 0) for key, each in self._names.items() if each == name)
            self.topics[name] = Topic(kind, count, definitions.get(kind, ""))

    def rows(self, topics: Collection[str]) -> Iterator[tuple[str, int, bytes]]:
        wanted = ", ".join(str(int(key)) for key, name in self._names.items() if name in topics)
        for number, time, data in self._ask(
            f"SELECT topic_id, timestamp, data FROM messages WHERE topic_id IN ({wanted}) "
            "ORDER BY id"
        ):
            yield self._names[number], time, data

    def _ask(self, query: str) -> Iterator[Any]:
        address = self._path.absolute().as_uri() + (
            "?mode=ro" if self.cut_short else "?immutable=1"
        )
        try:
            with closing(sqlite3.connect(address, uri=True, check_same_thread=False)) as database:
                yield from database.execute(query)
        except sqlite3.Error as error:
            raise AnimafaceError(
                f"{self._path} is damaged or is not a bag ({error}); copy it again"
            ) from error
