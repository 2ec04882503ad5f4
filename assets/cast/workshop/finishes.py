"""Materials, and the colours of assets/kit with a few of the cast's own."""

from typing import NamedTuple

from mathutils import Vector


def colour(code):
    """In sRGB."""
    return Vector([channel / 255 for channel in bytes.fromhex(code)])


SAND, CREAM, CLAY, WALNUT, PINE = map(colour, ("d9c39b", "eadfc6", "b97d62", "745038", "d6a86c"))
INK, FLAME, GOLD = map(colour, ("2e282c", "ffc870", "e6b458"))
MAPLE, ROSE, WINE, TEAL, SLATE = map(colour, ("edc495", "e08a78", "9c3a48", "2a8f8c", "3f5c8c"))
SOOT, WHITE, DAMSON, GINGER = map(colour, ("3d3a48", "fbf6ea", "73445c", "96552f"))
BARE = Vector((1, 1, 1))


class Material(NamedTuple):
    """Each one that a toy uses is a draw. Called with a colour, it is a finish."""

    name: str
    roughness: float
    metal: float = 0
    tint: tuple = (1, 1, 1)  # a metal's highlights take this, and not its vertices' colours
    light: tuple = (0, 0, 0)
    grain: tuple = (0.2, 0.2)  # repeats of the game's grain in a metre, round and along
    textured: bool = False

    def __call__(self, paint):
        """Paint is a colour, or a function of a point and its shares round and along the shape.
        That is asked once for each texel if there is a texture, and otherwise once for each face."""
        return self, paint if callable(paint) else lambda *_: paint


felt = Material("felt", roughness=1, grain=(2.5, 2.5))
paint = Material("paint", roughness=0.52, grain=(0.7, 0.1))
enamel = Material("enamel", roughness=0.3)
plush = Material("plush", roughness=1, textured=True)
carving = Material("carving", roughness=0.6, textured=True)
BRASS = Material("brass", roughness=0.3, metal=0.75, tint=tuple(GOLD))(BARE)
LAMPLIGHT = Material("lamplight", roughness=1, light=(1, 0.8, 0.36))(FLAME)


def bands(*colours):
    """One colour for each row of a shape's faces."""
    return lambda point, around, along: colours[int(along * len(colours))]
