"""Eyes that blink and glance, which every toy has."""

from curves import during
from finishes import INK, WHITE, bands
from shapes import button, lathe


def add_eyes(toy, head, material, right, up, size, iris, tall=1.2, lift=0, white=WHITE):
    centre = (0, *head.point(right, up, lift).yz)
    toy.limb("head", {"eyes": centre, "gaze": centre})
    pupil = lathe((0.76, 0.15), (0.69, 0.38), (0.5, 0.5), (0, 0.6), sides=12).turned(pitch=-90)
    pupil = pupil.scaled(size, size, size * tall).turned(yaw=12).at(-0.1 * size, 0, 0)
    toy.pair(head.stick(button(size, 0.45 * size, size * tall, sides=14), right, up, lift), material(white), "eyes")
    toy.pair(head.stick(pupil, right, up, lift), material(bands(INK, iris, INK)), "gaze")
    for x in -1, 1:  # both glints are on the same side, as if from one light
        glint = button(0.17 * size, 0.1 * size, 0.17 * size, sides=6).at((0.2 - 0.22 * x) * size, 0.55 * size, 0.3 * size)
        toy.add(head.stick(glint, x * right, up, lift), material(WHITE), "gaze")


def narrow_eyes(pose, share):
    """A negative share widens them."""
    pose.scale("eyes", z=1 - 0.9 * share)


def blink(pose, t, *times, length=0.06):
    narrow_eyes(pose, sum(during(t, at, at + length, length / 2) for at in times))
