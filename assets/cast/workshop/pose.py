"""A skeleton's pose. At rest every bone has the model's axes."""

from math import radians, sqrt
from typing import NamedTuple

from mathutils import Matrix, Quaternion, Vector

from shapes import rotation


class Side(NamedTuple):
    x: int
    suffix: str
    lag: float  # of its step, in cycles

    def __call__(self, bone):
        return bone + self.suffix


LEFT, RIGHT = SIDES = Side(-1, ".l", 0), Side(1, ".r", 0.5)


def frame(along, hinge):
    along, hinge = along.normalized(), hinge.normalized()
    return Matrix((along, hinge, along.cross(hinge))).transposed().to_quaternion()


class Pose:
    def __init__(self, toy):
        self.toy = toy
        self.offsets = {name: Vector() for name in toy.bones}
        self.turns = {name: Quaternion() for name in toy.bones}
        self.scales = {name: Vector((1, 1, 1)) for name in toy.bones}

    def move(self, bone, x=0, y=0, z=0):
        self.offsets[bone] += Vector((x, y, z))

    def turn(self, bone, **angles):
        self.turns[bone] = rotation(**angles) @ self.turns[bone]

    def scale(self, bone, x=1, y=1, z=1):
        self.scales[bone] *= Vector((x, y, z))

    def world(self, name):
        if name is None:
            return Matrix()
        bone = self.toy.bones[name]
        origin = self.toy.bones[bone.parent].joint if bone.parent else Vector()
        local = Matrix.LocRotScale(bone.joint - origin + self.offsets[name], self.turns[name], self.scales[name])
        return self.world(bone.parent) @ local

    def change(self, bone):
        """Its offset, turn and scale from rest, as they are exported."""
        if bone not in self.toy.feet:
            return self.offsets[bone], self.turns[bone], self.scales[bone]
        place, turn, scale = self.world(bone).decompose()
        return place - self.toy.bones[bone].joint, turn, scale

    def orient(self, bone, turn):
        """Sets a bone's turn in the model's space, whatever its parents do."""
        self.turns[bone] = self.world(self.toy.bones[bone].parent).to_quaternion().inverted() @ turn

    def face(self, bone, **angles):
        self.orient(bone, rotation(**angles))

    def reach(self, end, target, bend):
        """Two-bone IK: takes a wrist or ankle to the target, with the joint above it towards `bend`."""
        bones = self.toy.bones
        lower = bones[end].parent
        upper = bones[lower].parent
        first, second = bones[lower].joint - bones[upper].joint, bones[end].joint - bones[lower].joint
        span = Vector(target) - self.world(upper).translation
        span.length = min(span.length, 0.99 * (first.length + second.length))  # a straight knee snaps
        hinge, rest_hinge = Vector(bend).cross(span), first.cross(second)
        along = (span.length_squared + first.length_squared - second.length_squared) / (2 * span.length)
        joint = span.normalized() * along + span.cross(hinge).normalized() * sqrt(first.length_squared - along**2)
        self.orient(upper, frame(joint, hinge) @ frame(first, rest_hinge).inverted())
        self.orient(lower, frame(span - joint, hinge) @ frame(second, rest_hinge).inverted())

    def plant(self, foot, x=0, y=0, lift=0, pitch=0, yaw=0, bend=(0, 1, 0)):
        """Stands a foot this far from its place at rest, rolled on to its heel or toe. A wheel that
        does not slip moves its hub by the hub's height for each radian, and so does a sole."""
        sole, steps = self.toy.rigid_points(foot), 8

        def height(angle):
            up = rotation(pitch=-angle) @ Vector((0, 0, 1))
            return -min(point.dot(up) for point in sole)

        rolled = -radians(pitch) / steps * sum(height(pitch * (i + 0.5) / steps) for i in range(steps))
        rest = self.toy.bones[foot].joint
        ankle = Vector((rest.x + x, rest.y + y, lift)) + rotation(yaw=yaw) @ Vector((0, rolled, height(pitch)))
        self.reach(foot, ankle, bend)
        self.face(foot, pitch=pitch, yaw=yaw)
