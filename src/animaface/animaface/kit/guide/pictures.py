"""The guide's pictures: each step as its builder sees it, with the way in and the tools."""

import base64
import io
from collections.abc import Collection, Iterable, Mapping, Sequence

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from animaface.arrays import Floats
from animaface.head import Solid
from animaface.kit.order import Step
from animaface.kit.records import Piece, material
from animaface.mechanism.spatial import X, Z, across, apply, cross, length, unit
from animaface.twin.canvas import BACKGROUND, Camera, Canvas
from animaface.twin.parts import Part, Picture, TwinPose

WIDTH, HEIGHT = 520, 420
NEW, SCREW, ARROW, TOOL = (1.0, 0.45, 0.08), (1.0, 0.92, 0.15), "#ffffff", "#5dff9a"
_OLD = {"servo": (0.5, 0.6, 0.8), "motor": (0.45, 0.45, 0.48), "device": (0.45, 0.45, 0.48)}
_EMPTY = np.array(BACKGROUND, np.float32) * 255
_GHOST = 0.45  # how much of a hidden new part shows through


def _part(
    name: str, body: int, vertices: Floats, faces: np.ndarray, colour: Sequence[float]
) -> Part:
    """Each face gets vertices of its own, so that edges stay crisp."""
    corners = vertices[faces].reshape(-1, 3).astype(float)
    own = np.arange(len(corners)).reshape(-1, 3)
    return Part(name, "mechanism", body, corners, own, np.tile(colour, (len(corners), 1)))


class _Stage(Canvas):
    """A canvas that draws only some of its parts at a time."""

    def only(self, names: Collection[str], camera: Camera, pose: TwinPose) -> Picture:
        everything = self._meshes
        self._meshes = [mesh for mesh in everything if mesh[0].name in names]
        try:
            return self.draw(camera, pose)
        finally:
            self._meshes = everything


def _camera(points: Floats, towards: Floats, least: float = 0.0) -> Camera:
    """A camera out along `towards` that takes in `points`, and at least `least` millimetres."""
    yaw, pitch = np.arctan2(towards[1], towards[0]), np.arcsin(unit(towards)[2]).clip(-1.2, 1.2)
    turn = Camera(yaw=yaw, pitch=pitch).rotation
    seen = points @ turn.T
    _, wide, tall = np.ptp(seen, axis=0)
    frame = max(1.2 * wide * HEIGHT / WIDTH, 1.2 * tall, least)
    return Camera(tuple((seen.min(0) + seen.max(0)) / 2 @ turn), frame, 1500.0, yaw, pitch)


def _pixels(camera: Camera, points: Floats) -> list[tuple[float, float]]:
    back, right, up = ((points - camera.target) @ camera.rotation.T).T
    scale = HEIGHT / camera.frame * camera.distance / (camera.distance - back)
    return list(zip(WIDTH / 2 + right * scale, HEIGHT / 2 - up * scale, strict=True))


def _line(
    pen: ImageDraw.ImageDraw, pixels: list[tuple[float, float]], colour: str, width: int
) -> None:
    for fill, extra in (("#1c232b", 2), (colour, 0)):
        pen.line(pixels, fill, width + extra, "curve")


def _arrow(pen: ImageDraw.ImageDraw, pixels: list[tuple[float, float]]) -> None:
    """A line whose head is at its first point."""
    points = np.array(pixels)
    far = np.linalg.norm(points - points[0], axis=1)
    back = points[(far > min(8, far.max() / 2)).argmax()] - points[0]
    back *= 14 / (np.linalg.norm(back) + 1e-6)
    aside = back[::-1] * [0.45, -0.45]
    _line(pen, pixels, ARROW, 3)
    head = [points[0] - back / 4, points[0] + back + aside, points[0] + back - aside]
    pen.polygon([tuple(point) for point in head], ARROW, "#1c232b")


def _address(picture: Image.Image) -> str:
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=84)
    return f"data:image/jpeg;base64,{base64.b64encode(file.getvalue()).decode()}"


def _beside(way: Floats, place: Floats) -> Floats:
    """A viewpoint from which a move along `way` shows: off it, on the open side of `place`."""
    open_side = unit(place * [0.5, 1, 0.3] + X * 6 + Z * 10)
    aside = across(open_side, way)
    aside = unit(aside if length(aside) > 0.3 else cross(way, Z + 0.3 * X) + 0.5 * Z)
    return way * 0.75 + aside


class Illustrator:
    """Draws steps. Parts that are there already are pale, new ones orange, and screws yellow."""

    def __init__(self, solids: Mapping[str, Solid], screws: Collection[str]) -> None:
        self.solids, parts = solids, []
        for body, (name, solid) in enumerate(solids.items()):
            old = _OLD.get(material(name), (0.8, 0.8, 0.8))
            bought = {"servo": (0.15, 0.4, 1.0), "nylon": (1.0, 0.8, 0.6)}.get(material(name), NEW)
            parts += [_part(name, body, solid.vertices, solid.faces, old)]
            new = SCREW if name in screws or name.startswith("magnet") else bought
            parts += [_part(f"new {name}", body, solid.vertices, solid.faces, new)]
        self._stage = _Stage(parts, WIDTH, HEIGHT)

    def close(self) -> None:
        self._stage.close()

    def _points(self, names: Iterable[str], moves: Mapping[str, Floats]) -> Floats:
        return np.vstack(
            [apply(moves.get(n, np.eye(4)), self.solids[n].vertices[::3]) for n in names]
        )

    def _pose(self, moves: Mapping[str, Floats]) -> TwinPose:
        return TwinPose(np.zeros(0), np.array([moves.get(name, np.eye(4)) for name in self.solids]))

    def _faint(
        self,
        picture: Image.Image,
        names: Iterable[str],
        camera: Camera,
        moves: Mapping[str, Floats],
    ) -> Image.Image:
        """`picture` with new parts laid faintly over it."""
        alone = self._stage.only({f"new {name}" for name in names}, camera, self._pose(moves))
        drawn = (abs(alone - _EMPTY) > 2).any(-1) * 255 * _GHOST
        mask = Image.fromarray(drawn.astype(np.uint8))
        return Image.composite(Image.fromarray(alone), picture, mask)

    def _draw(
        self, old: Iterable[str], new: Sequence[str], camera: Camera, moves: Mapping[str, Floats]
    ) -> Image.Image:
        names = {*old, *(f"new {name}" for name in new)}
        picture = Image.fromarray(self._stage.only(names, camera, self._pose(moves)))
        return self._faint(picture, new, camera, moves) if new else picture

    def step(self, steps: Sequence[Step]) -> tuple[str, str]:
        """Where the new parts go, and from close by, how. `steps` are done together."""
        first = steps[0]
        moving = [name for step in steps for name in step.task.solids]
        new = moving + [name for step in steps for name in step.task.screws]
        here, everything = self._points(new, {}), self._points([*first.present, *new], {})
        place = here.mean(0) - (everything.min(0) + everything.max(0)) / 2
        side = np.array([np.sign(place[0] + 25), 1.1 * np.sign(place[1] + 1), 0.5])
        overview = self._draw(first.present, new, _camera(everything, side), {})

        moves = {name: turn.transform() for turn in first.turns for name in turn.solids}
        here = self._points(moving, moves)
        size = float(np.ptp(here, axis=0).max())
        out = first.way
        path = np.array([out.centre + place.shift for place in out.places])
        path = np.vstack([path, path[-1] + out.onwards * (20 + size / 2)])
        tools = [tool.line for name, tool in first.tools.items() if name in first.task.screws]
        screws = [name for name in first.tools if name in first.task.screws] or moving
        if not first.present:  # from where its ball studs show
            studs = sum(unit(tool.line[1] - tool.line[0]) for tool in first.tools.values())
            camera, path = _camera(here, studs + np.array([-1.0, 0.2, -0.3])), path[:0]
        elif len(steps) > 1:
            camera, path = _camera(here, np.array([1, 0.3, 0.1])), path[:0]
        elif np.ptp(joint := self._points(screws, {}), axis=0).max() < size / 4 and size > 150:
            camera, path = _camera(joint, np.array([-0.3, 1, -0.1]), 90.0), path[:0]
        else:
            way = unit(path[1] - path[0] + 1e-6) + out.onwards * 0.6 + 1e-3
            frame = np.vstack([here, path, *(line[:1] for line in tools)])
            camera = _camera(frame, _beside(unit(way), place), 75.0)
        close = self._draw(first.present, new, camera, moves)
        for passed in out.places[: 0 : -max(len(out.places) // 3, 1)] * out.tilts:
            there = {n: out.transform(passed) @ moves.get(n, np.eye(4)) for n in moving}
            close = self._faint(close, moving, camera, there)
        pen = ImageDraw.Draw(close)
        for line in tools:
            shown = line if len(line) > 2 else [line[0], line[0] + unit(line[1] - line[0]) * 45]
            _line(pen, _pixels(camera, np.array(shown)), TOOL, 2)
        if len(path):
            _arrow(pen, _pixels(camera, path))
        return _address(overview), _address(close)

    def lines(
        self, names: Collection[str], lines: Sequence[Floats], *views: Floats, close: bool = False
    ) -> list[str]:
        """Solids with orange lines over them, from each of `views`; `close` frames the lines."""
        found = []
        for view in views:
            points = np.vstack(lines) if close else self._points(names, {})
            camera = _camera(points, view, 150.0)
            picture = self._draw(names, (), camera, {})
            for line in lines:
                _line(ImageDraw.Draw(picture), _pixels(camera, line), "#ff7314", 3)
            found.append(_address(picture))
        return found


def plate_picture(pieces: Sequence[Piece], zoom: int) -> str:
    """A plate from above, `zoom` times as large as a step, with each piece's number."""
    parts = [_part(piece.name, 0, piece.vertices, piece.faces, NEW) for piece in pieces]
    camera = _camera(np.vstack([piece.vertices for piece in pieces]), np.array([0.0, -0.25, 1.0]))
    with Canvas(parts, WIDTH * zoom, HEIGHT * zoom) as canvas:
        picture = Image.fromarray(canvas.draw(camera))
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(16)
    for piece in pieces:
        if (number := piece.name.split("_")[0]).isdigit():
            front = piece.vertices.mean(0) * [1, 0, 0] + piece.vertices.min(0) * [0, 1, 0]
            ((x, y),) = _pixels(camera, front[None])
            at = x * zoom, min(y, HEIGHT - 20) * zoom
            pen.text(at, str(int(number)), "white", font, "mt", stroke_width=2, stroke_fill="black")
    return _address(picture)
