"""A video of made-up smiles and brow raises on real faces, for forecast_live.py.

Each face is one still picture, warped by ICT-FaceKit's expression shapes. Neither those shapes nor
this time course is used in training.
"""

from typing import NamedTuple

import av
import cv2
import numpy as np
from scipy.interpolate import RBFInterpolator

from animaface.corpus.pictures import read_pictures
from animaface.face.tracker import Tracker
from animaface.forecast.landmarks import EXPRESSIONS
from animaface.rates import FRAME_RATE

WIDTH, HEIGHT, FACE_PIXELS, GRID = 640, 480, 210, 8
SECONDS_EACH = 6.0
STARTS = {"smile": 1.7, "brow_raise": 4.4}
RISES = {"smile": (0.3, 0.8), "brow_raise": (0.2, 0.45)}
HOLDS = {"smile": 0.7, "brow_raise": 0.5}


class Event(NamedTuple):
    expression: str
    start: float
    rise: float


def expression_shifts(ict_head):
    """For each expression, how MediaPipe's 468 points move in a picture, in eye spans."""
    with np.load(ict_head) as head:
        corners, shares = head["triangles"][head["mp468_triangle"]], head["mp468_barycentric"]
        shapes = dict(zip(head["expression_names"], head["expression"], strict=True))
        rest = np.einsum("pc,pcx->px", shares, head["vertices"][corners])
    scale = np.array([1, -1]) / np.linalg.norm(rest[33] - rest[263])
    return {
        name: np.einsum("pc,pcx->px", shares, sum(shapes[n] for n in names)[corners])[:, :2] * scale
        for name, names in EXPRESSIONS.items()
    }


def framed_face(video, tracker, across):
    """A video's first picture with the face `across` the frame (0 to 1), and its 468 points."""
    picture = np.ascontiguousarray(next(read_pictures(video))[1])
    face = tracker.find(picture)[0]
    zoom, points = FACE_PIXELS / face.size, face.landmarks[:468, :2]
    shift = np.array([across * WIDTH, HEIGHT / 2]) - zoom * points.mean(axis=0)
    placement = np.column_stack([zoom * np.eye(2), shift])
    framed = cv2.warpAffine(picture, placement, (WIDTH, HEIGHT), borderMode=cv2.BORDER_REPLICATE)
    return framed, zoom * points + shift


def backward_flow(points, shifts):
    """For each pixel of the picture with the expression, the way back to the still one."""
    angles = np.linspace(0, 2 * np.pi, 24, endpoint=False)
    ring = points.mean(axis=0) + 0.8 * FACE_PIXELS * np.column_stack(
        [np.cos(angles), np.sin(angles)]
    )
    known, back = np.vstack([points + shifts, ring]), np.vstack([-shifts, 0 * ring])
    grid = (np.mgrid[: HEIGHT // GRID, : WIDTH // GRID][::-1].reshape(2, -1).T + 0.5) * GRID
    coarse = RBFInterpolator(known, back, kernel="linear", smoothing=2)(grid).astype(np.float32)
    return cv2.resize(coarse.reshape(HEIGHT // GRID, -1, 2), (WIDTH, HEIGHT))


def course(event, time):
    """A raised cosine up, a hold, and the same down."""
    elapsed = time - event.start
    up, down = np.clip(
        np.array([elapsed, elapsed - event.rise - HOLDS[event.expression]]) / event.rise, 0, 1
    )
    return float(np.cos(np.pi * down) - np.cos(np.pi * up)) / 2


def write_partner(videos, ict_head, path):
    """Write the video, in which one person follows another, and return its events."""
    random, shifts, events = np.random.default_rng(0), expression_shifts(ict_head), []
    pixels = np.mgrid[:HEIGHT, :WIDTH][::-1].transpose(1, 2, 0).astype(np.float32)
    noise = random.integers(0, 6, (7, HEIGHT, WIDTH, 3), np.uint8)
    with Tracker() as tracker, av.open(str(path), "w") as film:
        options = {"preset": "ultrafast", "crf": "23"}
        stream = film.add_stream("libx264", FRAME_RATE, options, width=WIDTH, height=HEIGHT)
        for number, video in enumerate(videos):
            still, points = framed_face(video, tracker, across=(0.3, 0.7)[number % 2])
            span, begin = np.linalg.norm(points[33] - points[263]), number * SECONDS_EACH
            own = [Event(n, begin + STARTS[n], random.uniform(*RISES[n])) for n in EXPRESSIONS]
            flows = [backward_flow(points, shifts[event.expression] * span) for event in own]
            for frame in range(round(SECONDS_EACH * FRAME_RATE)):
                amounts = [course(event, begin + frame / FRAME_RATE) for event in own]
                picture = still
                if (amount := max(amounts)) > 0:
                    sources = pixels + amount * flows[np.argmax(amounts)]
                    picture = cv2.remap(still, sources, None, cv2.INTER_LINEAR)
                picture = cv2.add(picture, noise[frame % len(noise)])
                film.mux(stream.encode(av.VideoFrame.from_ndarray(picture, "rgb24")))
            events += own
        film.mux(stream.encode())
    return events
