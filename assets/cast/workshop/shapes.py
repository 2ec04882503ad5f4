"""Turned and bent solids. Metres and degrees, on Blender's axes: X right, Y ahead, Z up."""

from dataclasses import dataclass
from math import copysign, cos, pi, radians, sin, tau

from mathutils import Euler, Vector


def rotation(pitch=0, roll=0, yaw=0):
    """Positive is nose up, right side down, and to the left."""
    return Euler((radians(pitch), radians(roll), radians(yaw)), "YXZ").to_quaternion()


@dataclass
class Shape:
    """A skin over rings of points, each anticlockwise as seen from the next."""

    rings: list

    def warped(self, move):
        return Shape([[Vector(move(point)) for point in ring] for ring in self.rings])

    def at(self, *offset):
        return self.warped(lambda point: point + Vector(offset))

    def turned(self, **angles):
        return self.warped(rotation(**angles).__matmul__)

    def scaled(self, *by):
        return self.warped(lambda point: point * Vector(by))

    def mirrored(self):
        return Shape([ring[:1] + ring[:0:-1] for ring in self.scaled(-1, 1, 1).rings])

    def flat_below(self, z):
        return self.warped(lambda point: (point.x, point.y, max(point.z, z)))


def circle(sides, boxy=0):
    """Starts at -Y, which hides the seam. Boxy goes from round at 0 towards square at 1."""
    angles = (tau * i / sides for i in range(sides))
    return [[copysign(abs(c) ** (1 - boxy), c) for c in (sin(a), -cos(a))] for a in angles]


def lathe(*profile, sides=12, boxy=0):
    """Turns (radius, height) pairs, listed from the bottom, about Z."""
    return Shape([[Vector((x * r, y * r, z)) for x, y in circle(sides, boxy)] for r, z in profile])


def ball(x, y=None, z=None, sides=10):
    rows = max(3, round(sides * 0.6))
    profile = [(sin(pi * i / rows), -cos(pi * i / rows)) for i in range(rows + 1)]
    return lathe(*profile, sides=sides).scaled(x, y or x, z or x)


def button(x, y, z, sides=10):
    """A low dome that faces Y."""
    return lathe((1, 0), (0.72, 0.68), (0, 1), sides=sides).turned(pitch=-90).scaled(x, y, z)


def hoop(radius, thickness, height=None, sides=14, rows=6):
    section = circle(rows)
    return lathe(*[(radius + x * thickness, z * (height or thickness)) for x, z in section + section[:1]], sides=sides)


def spline(knots, steps):
    """Catmull-Rom, through every knot."""
    padded = [knots[0], *knots, knots[-1]]
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:]):
        for t in (i / steps for i in range(steps)):
            yield b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
    yield knots[-1]


def tube(*knots, sides=8, steps=1, flat=1, boxy=0, across=(1, 0, 0)):
    """Follows (x, y, z, radius) knots and closes both ends. It is `flat` times as thick as it is
    wide, and its width starts along `across`."""
    path = list(spline([Vector(knot) for knot in knots], steps))
    rings, wide = [], Vector(across)
    for i, knot in enumerate(path):
        ahead = (path[min(i + 1, len(path) - 1)].xyz - path[max(i - 1, 0)].xyz).normalized()
        wide = (wide - wide.project(ahead)).normalized()
        thick = ahead.cross(wide) * flat
        tip = ahead * knot.w * 0.55
        if i == 0:
            rings.append([knot.xyz - tip] * sides)
        rings.append([knot.xyz + (wide * x + thick * y) * knot.w for x, y in circle(sides, boxy)])
    return Shape(rings + [[knot.xyz + tip] * sides])


class Egg:
    """A head, on which features are placed by their bearing to the right and their elevation."""

    def __init__(self, centre, radii):
        self.centre, self.radii = Vector(centre), Vector(radii)

    def shape(self, sides):
        return ball(*self.radii, sides=sides).at(*self.centre)

    def point(self, right, up, lift=0):
        outwards = rotation(pitch=up, yaw=-right) @ Vector((0, 1, 0))
        return self.centre + outwards * self.radii + outwards * lift

    def stick(self, shape, right, up, lift=0):
        """Puts a shape that faces Y on the surface."""
        return shape.turned(pitch=up, yaw=-right).at(*self.point(right, up, lift))

    def band(self, edges, thickness):
        """Goes all round, alike on both sides, between (bearing, bottom, top, lift) edges from 0 to 180."""
        around = [*edges[::-1], *((-right, *rest) for right, *rest in edges[1:-1])]
        return Shape(
            [
                [
                    self.point(right, bottom + (top - bottom) * share, lift + proud * thickness)
                    for right, bottom, top, lift in around
                ]
                for share, proud in ((-0.04, -1), (0.04, 1), (0.35, 1.1), (0.65, 1.1), (0.96, 1), (1.04, -1))
            ]
        )

    def stroke(self, *knots, lift=0, **options):
        """A tube along the surface, through (right, up, radius) knots."""
        knots = [(*self.point(right, up, lift), radius) for right, up, radius in knots]
        return tube(*knots, **{"sides": 5, "steps": 2, "across": (0, 0, 1), **options})
