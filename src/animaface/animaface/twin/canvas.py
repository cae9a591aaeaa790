"""Drawing parts offscreen with OpenGL. Mesa's software driver is enough."""

import threading
from dataclasses import dataclass
from typing import Any

import moderngl
import numpy as np

from animaface.arrays import Floats
from animaface.errors import AnimafaceError
from animaface.face.meshes import vertex_normals
from animaface.twin.parts import Part, Picture, TwinPose

BACKGROUND = (0.33, 0.39, 0.45)
STILL = TwinPose(np.zeros(0), np.eye(4)[None])
_THREAD = threading.local()

# Diffuse light is summed at the vertices, since a software driver pays dearly for each pixel.
VERTEX_SHADER = """
#version 330
uniform mat4 placement, projection;
uniform vec3 lamp;
in vec3 position, normal, colour;
in vec2 uv;
out vec3 lit, facing;
out vec2 texel;
void main() {
    vec3 n = normalize(mat3(placement) * normal);
    float key = dot(n, normalize(lamp));
    vec3 wrap = vec3(0.35, 0.22, 0.18);  // skin carries red light round into the shade
    vec3 light = vec3(0.80, 0.77, 0.73) * max((key + wrap) / (1.0 + wrap), 0.0)
        + vec3(0.20, 0.22, 0.25) * max(dot(n, normalize(vec3(0.65, -0.75, 0.0))), 0.0)
        + vec3(0.45, 0.48, 0.55) * max(dot(n, normalize(vec3(-0.65, -0.65, 0.4))), 0.0)
        + mix(vec3(0.17, 0.15, 0.14), vec3(0.25, 0.26, 0.28), 0.5 + 0.5 * n.z);
    lit = pow(colour, vec3(2.2)) * light;
    facing = n;
    texel = uv;
    gl_Position = projection * placement * vec4(position, 1.0);
}
"""
FRAGMENT_SHADER = """
#version 330
uniform sampler2D paint;
uniform vec2 gloss;
in vec3 lit, facing;
in vec2 texel;
out vec4 pixel;
void main() {
    float glint = max(dot(normalize(facing), normalize(vec3(1.0, 0.16, 0.1))), 0.0);
    vec3 light = lit + gloss.x * pow(glint, gloss.y) * min(2.0 * (lit.r + gloss.x * gloss.x), 1.0);
    pixel = vec4(pow(light, vec3(1.0 / 2.2)) * texture(paint, texel).rgb, 1.0);
}
"""


@dataclass(frozen=True)
class Camera:
    """A camera that looks at `target` from in front, in millimetres and radians."""

    target: tuple[float, float, float] = (0.0, 0.0, -45.0)
    frame: float = 390.0
    """How much the picture's shorter side takes in, at the target."""
    distance: float = 900.0
    yaw: float = 0.0
    """Positive moves the camera to the head's left."""
    pitch: float = 0.0
    """Positive raises it."""
    lamp: tuple[float, float, float] = (0.8, 0.42, 0.45)
    """Towards the main light, along the rows of `rotation`."""

    @property
    def rotation(self) -> Floats:
        """Rows: the directions back towards the camera, to the picture's right, and up."""
        sy, cy, sp, cp = np.sin(self.yaw), np.cos(self.yaw), np.sin(self.pitch), np.cos(self.pitch)
        return np.array([[cp * cy, cp * sy, sp], [-sy, cy, 0], [-sp * cy, -sp * sy, cp]])

    def rays(self, pixels: Floats, width: int, height: int) -> tuple[Floats, Floats]:
        """The camera's position and the directions (N, 3) through `pixels` (N, 2)."""
        offsets = (pixels - [width / 2, height / 2]) * [1, -1] * self.frame / min(width, height)
        backwards = self.distance * self.rotation[0]
        return self.target + backwards, offsets @ self.rotation[1:] - backwards


class Canvas:
    """Draws a fixed list of parts, in any pose, lit from the camera's side."""

    def __init__(self, parts: list[Part], width: int, height: int, *, smooth: bool = True) -> None:
        self._context, self._program = _open_gl()
        self._size = width, height
        self._owned: list[Any] = []
        self._output = self._framebuffer(0)
        self._target = (
            self._framebuffer(min(4, self._context.max_samples)) if smooth else self._output
        )
        self._meshes = [self._upload(part) for part in parts]

    def draw(self, camera: Camera, pose: TwinPose = STILL) -> Picture:
        """An RGB picture (H, W, 3)."""
        view = np.eye(4)
        view[:3, :3], view[:3, 3] = camera.rotation, -camera.rotation @ camera.target
        self._target.use()
        self._target.clear(*BACKGROUND)
        self._program["projection"].write(_columns(self._projection(camera)))
        self._program["lamp"].value = camera.lamp
        for part, array, geometry, texture in self._meshes:
            if part.morphs is not None:
                geometry.write(_geometry(part.morphed(pose.morph_weights), part))
            self._program["placement"].write(_columns(view @ pose.transforms[part.body]))
            shine = 1.2 / part.roughness**3 + 5
            self._program["gloss"].value = (1 - part.roughness) ** 3.4 * 1.1, shine
            texture.use()
            self._context.enable_only(
                moderngl.DEPTH_TEST | (not part.two_sided) * moderngl.CULL_FACE
            )
            array.render()
        if self._target is not self._output:
            self._context.copy_framebuffer(self._output, self._target)
        picture = np.empty((self._size[1], self._size[0], 3), np.uint8)
        self._output.read_into(picture)
        return picture

    def close(self) -> None:
        """Free the buffers."""
        while self._owned:
            self._owned.pop().release()

    def __enter__(self) -> "Canvas":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _projection(self, camera: Camera) -> Floats:
        across, down = 2 * camera.distance / camera.frame * min(self._size) / np.array(self._size)
        distance, near = camera.distance, camera.distance / 10
        # The far plane is at infinity. Rows come back bottom first, hence the flip.
        return np.array(
            [
                [0, across, 0, 0],
                [0, 0, -down, 0],
                [-1, 0, 0, distance - 2 * near],
                [-1, 0, 0, distance],
            ]
        )

    def _own(self, resource: Any) -> Any:
        self._owned.append(resource)
        return resource

    def _framebuffer(self, samples: int) -> Any:
        colour = self._own(self._context.renderbuffer(self._size, samples=samples))
        depth = self._own(self._context.depth_renderbuffer(self._size, samples=samples))
        return self._own(self._context.framebuffer(colour, depth))

    def _upload(self, part: Part) -> tuple[Part, Any, Any, Any]:
        context = self._context
        uv = np.zeros((len(part.vertices), 2)) if part.uv is None else part.uv
        geometry = self._own(context.buffer(_geometry(part.vertices, part), dynamic=True))
        paint = self._own(context.buffer(np.hstack([part.colours, uv]).astype("f4").tobytes()))
        faces = self._own(context.buffer(part.faces.astype("i4").tobytes()))
        layout = [(geometry, "3f 3f", "position", "normal"), (paint, "3f 2f", "colour", "uv")]
        array = self._own(context.vertex_array(self._program, layout, faces))
        image = np.full((1, 1, 3), 255, np.uint8) if part.texture is None else part.texture
        texture = self._own(context.texture(image.shape[1::-1], 3, image.tobytes()))
        texture.repeat_x = texture.repeat_y = False
        texture.build_mipmaps()
        return part, array, geometry, texture


def _open_gl() -> tuple[Any, Any]:
    """This thread's context and shader; OpenGL ties a context to one thread."""
    if hasattr(_THREAD, "gl"):
        return _THREAD.gl
    try:
        context = moderngl.create_context(standalone=True, backend="egl")  # type: ignore[arg-type]
    except Exception as error:  # glcontext raises nothing more specific
        raise AnimafaceError(
            f"OpenGL cannot start ({error}); run: sudo apt install libegl1 libgl1 libgl1-mesa-dri"
        ) from error
    context.front_face = "cw"  # The projection flips the picture.
    _THREAD.gl = context, context.program(VERTEX_SHADER, FRAGMENT_SHADER)
    return _THREAD.gl


def _geometry(vertices: Floats, part: Part) -> bytes:
    return np.hstack([vertices, vertex_normals(vertices, part.faces)]).astype("f4").tobytes()


def _columns(matrix: Floats) -> bytes:
    return matrix.T.astype("f4").tobytes()
