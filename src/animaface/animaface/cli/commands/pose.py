"""Write every rigid part of a head, at one pose, as a GLB file.

A FRACTION runs from 0, an actuator's lower limit, to 1, its upper one; the others stay at rest.
Coupled limits apply as they do in the drivers. The file follows glTF: metres, y up, facing +z.
"""

import argparse
from pathlib import Path

from animaface.errors import AnimafaceError, unknown_name


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("head", type=Path, metavar="HEAD", help="a head folder")
    # With nargs="*", argparse would refuse settings that follow the output.
    settings = parser.add_argument(
        "settings", nargs="+", default=[], metavar="actuator=FRACTION", help="such as jaw=0.5"
    )
    settings.required = False
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.glb")


def _fractions(settings: list[str], names: tuple[str, ...]) -> dict[str, float]:
    fractions = {}
    for setting in settings:
        name, _, text = setting.partition("=")
        if name not in names:
            raise unknown_name("actuator", name, names)
        if name in fractions:
            raise AnimafaceError(f"{name} is set twice; give it once")
        try:
            fractions[name] = float(text)
        except ValueError:
            fractions[name] = -1.0
        if not 0 <= fractions[name] <= 1:
            raise AnimafaceError(f"'{setting}' needs a number from 0 to 1, as in {name}=0.5")
    return fractions


def run(args: argparse.Namespace) -> None:
    import numpy as np
    import trimesh

    from animaface.head import load_head
    from animaface.storage import replacing

    if args.output.suffix.lower() != ".glb" or args.output.is_dir():
        raise AnimafaceError(f"cannot write {args.output}; name a file that ends in .glb")
    head = load_head(args.head)
    mechanism = head.mechanism
    angles = np.zeros(len(mechanism.actuators))
    for name, fraction in _fractions(args.settings, mechanism.names).items():
        index = mechanism.names.index(name)
        angles[index] = np.interp(
            fraction, (0, 1), (mechanism.lower[index], mechanism.upper[index])
        )
    transforms, scene = mechanism.transforms(mechanism.limit(angles)), trimesh.Scene()
    for solid in head.solids():
        posed = trimesh.transform_points(solid.vertices, transforms[solid.body])
        mesh = trimesh.Trimesh(posed[:, [1, 2, 0]] / 1000, solid.faces, process=False)
        paint = trimesh.visual.material.PBRMaterial(
            baseColorFactor=[*solid.colour**2.2, 1.0], metallicFactor=0.0
        )
        mesh.visual = trimesh.visual.TextureVisuals(material=paint)
        scene.add_geometry(mesh, node_name=solid.name, geom_name=solid.name)
    with replacing(args.output) as draft:
        draft.write_bytes(trimesh.exchange.gltf.export_glb(scene))
