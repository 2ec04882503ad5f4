"""Marks for painting textures."""

from mathutils import Vector, noise

from curves import ease


def mottle(point, *frequencies):
    """Noise from about -1 to 1, drawn out along the axes with lower frequencies."""
    return noise.noise(point * Vector(frequencies))


def inside(depth, softness=0.0015):
    """How much of a texel a shape covers, given how far within its edge the texel is."""
    return ease(-softness, softness, depth)


def zigzag(x):
    """From 0 at whole numbers to 1 between them."""
    return 1 - abs(2 * (x % 1) - 1)
