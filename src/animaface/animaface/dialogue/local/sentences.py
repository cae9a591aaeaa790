"""Cut streaming text into pieces that can be spoken while the rest is still being written."""

import re

# A full stop ends a sentence only before a space, and not after an initial or a title.
_SENTENCE_END = re.compile(r"(?<!\b[A-Z])(?<!\b[MD]r)(?<!\bMrs)[.!?]+[\"')]*\s|[。！？\n]")  # noqa: RUF001
_CLAUSE_END = re.compile(r"[,;:]\s|[，；]")  # noqa: RUF001
_UNSPOKEN = re.compile(r"</?[a-zA-Z][^<>]*>|\[\[|\]\]|[*_`#]")  # [[ ]] would be phonemes to Piper
LONGEST = 240


class Sentences:
    """The first piece may end at a comma, so that the answer starts sooner."""

    def __init__(self) -> None:
        self._text = ""
        self._first = True

    def add(self, text: str) -> list[str]:
        """The pieces that `text` completes. Joined, all pieces are the text."""
        self._text += text
        pieces = []
        while end := self._end():
            pieces.append(self._text[:end])
            self._text, self._first = self._text[end:], False
        return pieces

    def rest(self) -> str:
        """What is left at the end."""
        return self._text

    def _end(self) -> int:
        patterns = [_SENTENCE_END, _CLAUSE_END] if self._first else [_SENTENCE_END]
        if ends := [
            found.end() for each in patterns if (found := each.search(self._text, 0, LONGEST))
        ]:
            return min(ends)
        if len(self._text) < LONGEST:
            return 0
        return self._text.rfind(" ", 0, LONGEST) + 1 or LONGEST


def pronounceable(piece: str) -> str:
    """`piece` without markup, or nothing if no letter or digit is left."""
    plain = _UNSPOKEN.sub(" ", piece)
    return plain if any(letter.isalnum() for letter in plain) else ""
