"""A character as its script describes it: bones, parts and clips."""

from functools import cache
from math import radians, tanh, tau
from typing import Callable, NamedTuple

from mathutils import Quaternion, Vector
from mathutils.geometry import intersect_point_line

from curves import ease
from finishes import Material
from pose import SIDES, Pose
from shapes import Shape


class Bone(NamedTuple):
    parent: str
    joint: Vector


class Part(NamedTuple):
    shape: Shape
    material: Material
    paint: Callable
    weights: list  # {bone: weight} for each ring


class Dangler(NamedTuple):
    tip: Vector  # from its joint
    hertz: float
    drag: float  # metres that the tip trails for each metre a second
    sag: float  # metres that gravity draws it down


def to_left(name):
    return name[:-1] + "l" if name.endswith(".r") else name


class Toy:
    def __init__(self, name, feet=()):
        """Feet are exported as children of the model and not of the legs, so that they keep to the
        floor while one clip fades into another."""
        self.name, self.feet = name, {side(foot) for foot in feet for side in SIDES}
        self.bones, self.parts, self.danglers, self.clips = {}, [], {}, {}

    def limb(self, parent, joints):
        """Adds a chain of {name: joint}. A name that ends in .r gets a twin on the left."""
        for name, (x, y, z) in joints.items():
            self.bones[to_left(name)] = Bone(parent and to_left(parent), Vector((-x, y, z)))
            self.bones[name] = Bone(parent, Vector((x, y, z)))
            parent = name

    def dangle(self, parent, joints, tip, hertz, drag=0, sag=0):
        """Adds a chain that follows through by itself in every clip."""
        self.limb(parent, joints)
        for (name, joint), end in zip(joints.items(), [*joints.values(), tip][1:]):
            self.danglers[name] = Dangler(Vector(end) - Vector(joint), hertz, drag, sag)

    def add(self, shape, finish, *chain, blend=0.06):
        """Binds a shape to a bone, or to a chain of them, blended this far each side of each joint."""
        centres = [sum(ring, Vector()) / len(ring) for ring in shape.rings]
        self.parts.append(Part(shape, *finish, [self.weights(centre, chain, blend) for centre in centres]))

    def pair(self, shape, finish, *chain, **options):
        """Adds a shape on the right, and its reflection."""
        self.add(shape, finish, *chain, **options)
        self.add(shape.mirrored(), finish, *map(to_left, chain), **options)

    def weights(self, point, chain, blend):
        joints = [self.bones[name].joint for name in chain]
        lengths, places = [0], []
        for start, end in zip(joints, joints[1:]):
            share = intersect_point_line(point, start, end)[1]
            gap = (start.lerp(end, min(max(share, 0), 1)) - point).length
            places.append((gap, lengths[-1] + share * (end - start).length))
            lengths.append(lengths[-1] + (end - start).length)
        past = [1, *(ease(-blend, blend, min(places)[1] - length) for length in lengths[1:]), 0]
        return {name: a - b for name, a, b in zip(chain, past, past[1:]) if a > b}

    @cache
    def rigid_points(self, bone):
        rings = (pair for part in self.parts for pair in zip(part.shape.rings, part.weights))
        return [point - self.bones[bone].joint for ring, weights in rings if weights == {bone: 1} for point in ring]

    def clip(self, name, act, seconds, loop=True, pace=0, rate=30):
        """Calls act(pose, time from 0 to 1) for `rate` keys a second."""
        count = round(seconds * rate)
        poses = [Pose(self) for _ in range(count + 1)]
        for i, pose in enumerate(poses):
            act(pose, i / count)
        for bone, dangler in self.danglers.items():
            follow_through(poses, bone, dangler, seconds / count, loop, pace)
        self.clips[name] = seconds, poses

    def gait(self, name, act, gait, rate=60):
        """Calls act(pose, time, gait), with keys close enough that feet hold still between them."""
        self.clip(name, lambda pose, t: act(pose, t, gait), gait.seconds, pace=gait.pace, rate=rate)


def follow_through(poses, bone, dangler, interval, loop, pace):
    """Points a bone at a weight that is sprung to its tip. A loop runs until it has settled."""
    substeps, damping, widest = 8, 0.45, radians(55)
    omega, dt = tau * dangler.hertz, interval / substeps
    frames = [pose.world(bone) for pose in poses]
    goals = [frame @ dangler.tip + Vector((0, -dangler.drag * pace, -dangler.sag)) for frame in frames]
    weight, velocity = goals[0].copy(), Vector()
    for _ in range(10 if loop else 1):
        path = [weight.copy()]
        for start, end in zip(goals, goals[1:]):
            for i in range(substeps):
                velocity += (omega**2 * (start.lerp(end, i / substeps) - weight) - 2 * damping * omega * velocity) * dt
                weight += velocity * dt
            path.append(weight.copy())
    for pose, frame, point in zip(poses, frames, path):
        axis, angle = dangler.tip.rotation_difference(frame.inverted() @ point).to_axis_angle()
        pose.turns[bone] @= Quaternion(axis, widest * tanh(angle / widest))
