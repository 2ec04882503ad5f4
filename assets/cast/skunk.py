"""The skunk: stitched felt with brass button joints, and more tail than body."""

from brush import inside, mottle, zigzag
from curves import keyed
from face import add_eyes
from finishes import BRASS, CREAM, INK, ROSE, SOOT, WALNUT, WHITE, enamel, plush
from shapes import Egg, ball, button, tube
from skunk_clips import add_clips
from toy import Toy

toy = Toy("skunk", feet=["foot", "hand"])
toy.limb(None, {"hips": (0, -0.07, 0.15), "chest": (0, 0.04, 0.15), "head": (0, 0.11, 0.19), "nose": (0, 0.25, 0.19)})
toy.limb("head", {"mouth": (0, 0.19, 0.175)})
toy.limb("head", {"ear.r": (0.058, 0.135, 0.272)})
toy.limb("hips", {"nozzle": (0, -0.16, 0.15)})
toy.limb("hips", {"thigh.r": (0.06, -0.08, 0.135), "shin.r": (0.064, -0.045, 0.075), "foot.r": (0.064, -0.085, 0.022)})
toy.limb("chest", {"arm.r": (0.05, 0.065, 0.135), "forearm.r": (0.052, 0.035, 0.075), "hand.r": (0.052, 0.068, 0.022)})
toy.dangle(
    "hips", {"tail": (0, -0.14, 0.175), "tail.mid": (0, -0.205, 0.27), "tail.tip": (0, -0.2, 0.375)}, (0, -0.3, 0.42), hertz=5.5
)


def fur(point, white=-1.0, run=0):
    """Dark felt with a pale patch sewn on. `white` is metres within the patch, and `run` metres along its edge."""
    colour = SOOT.lerp(WHITE, inside(white))
    thread = inside(0.0011 - abs(white - 0.005), 0.0007) * inside(zigzag(run / 0.014) - 0.4, 0.1)
    return colour.lerp(WALNUT, thread) * (1 + 0.1 * mottle(point, 260, 90, 260) + 0.07 * mottle(point, 40, 25, 40))


def back(point, around, along):
    """One stripe from the nape, which parts in two."""
    from_spine = min(around, 1 - around) * 0.5
    stripes = 0.021 - abs(from_spine - keyed(point.y, {-0.16: 0.03, -0.06: 0.042, 0.1: 0.008}))
    return fur(point, stripes, point.y)


def brush(point, around, along):
    from_middle = min(abs(around - 0.5), around, 1 - around) * 0.45
    stripe = keyed(along, {0: 0.03, 0.4: 0.056, 0.7: 0.07, 0.88: 0.13}) - from_middle + 0.012 * (zigzag(along * 11) - 0.5)
    return fur(point, stripe, along * 0.4)


def blaze(point, around, along):
    width = keyed(point.y, {0.08: 0.03, 0.17: 0.024, 0.235: 0.007})
    return fur(point, min(width - abs(point.x), point.z - 0.185), point.y - point.z)


def sock(point, around, along):
    return fur(point)


dark = plush(sock)
head = Egg((0, 0.155, 0.22), (0.086, 0.076, 0.072))
body = tube(
    (0, -0.125, 0.15, 0.05),
    (0, -0.07, 0.152, 0.082),
    (0, 0.01, 0.145, 0.073),
    (0, 0.075, 0.155, 0.06),
    (0, 0.12, 0.19, 0.045),
    sides=16,
    steps=2,
)
toy.add(body, plush(back), "hips", "chest", "head", blend=0.045)
tail = tube(
    (0, -0.125, 0.17, 0.026),
    (0, -0.185, 0.2, 0.048),
    (0, -0.212, 0.275, 0.08),
    (0, -0.205, 0.355, 0.092),
    (0, -0.235, 0.42, 0.074),
    (0, -0.292, 0.43, 0.04),
    (0, -0.325, 0.39, 0.008),
    sides=14,
    steps=3,
    flat=0.85,
)
toy.add(tail, plush(brush), "tail", "tail.mid", "tail.tip", blend=0.055)

# The face.
toy.add(head.shape(20), plush(blaze), "head")
muzzle = tube((0, 0.2, 0.196, 0.037), (0, 0.235, 0.194, 0.029), (0, 0.256, 0.198, 0.017), sides=10, flat=0.78)
toy.add(muzzle, enamel(CREAM), "head", "nose", blend=0.03)
nose = ball(0.016, 0.012, 0.012, sides=8).at(0, 0.267, 0.206)
toy.add(nose, enamel(ROSE), "nose")
chin = ball(0.022, 0.03, 0.011, sides=8).at(0, 0.218, 0.17)
toy.add(chin, enamel(CREAM), "mouth")
tongue = ball(0.019, 0.024, 0.008, sides=6).at(0, 0.218, 0.177)
toy.add(tongue, enamel(ROSE * 0.7), "mouth")
add_eyes(toy, head, enamel, right=31, up=9, size=0.022, iris=WALNUT, lift=-0.002)
ear = ball(0.026, 0.012, 0.028).turned(yaw=-22).at(0.064, 0.135, 0.287)
toy.pair(ear, dark, "ear.r")
lining = button(0.016, 0.006, 0.018, sides=8).at(0, 0.008, 0).turned(yaw=-22).at(0.064, 0.135, 0.287)
toy.pair(lining, enamel(ROSE), "ear.r")
for z, out in (0.205, 0.112), (0.18, 0.102):
    tuft = tube((0.06, 0.165, z, 0.022), (out - 0.018, 0.155, z - 0.006, 0.014), (out, 0.14, z - 0.006, 0.002), sides=6)
    toy.pair(tuft, dark, "head")
for x, y, z in (0, 0.2, 0.325), (0.018, 0.17, 0.322), (-0.016, 0.145, 0.318):
    quiff = tube((x / 2, y - 0.03, 0.278, 0.017), (x, y - 0.02, z - 0.016, 0.013), (x, y, z, 0.002), sides=6)
    toy.add(quiff, enamel(WHITE), "head")
for rise in -0.008, 0.006:
    whisker = tube(
        (0.02, 0.24, 0.195, 0.0012), (0.055, 0.245, 0.195 + rise, 0.0011), (0.085, 0.235, 0.19 + 2 * rise, 0.0006), sides=3
    )
    toy.pair(whisker, enamel(INK), "nose")

# The legs.
hind = tube(
    (0.056, -0.082, 0.14, 0.036),
    (0.064, -0.06, 0.09, 0.036),
    (0.064, -0.064, 0.055, 0.023),
    (0.064, -0.083, 0.026, 0.018),
    steps=2,
    flat=1.15,
)
fore = tube((0.047, 0.065, 0.14, 0.027), (0.052, 0.048, 0.085, 0.024), (0.052, 0.066, 0.026, 0.017), steps=2)
toy.pair(hind, dark, "thigh.r", "shin.r", blend=0.025)
toy.pair(fore, dark, "arm.r", "forearm.r", blend=0.025)
for paw, length, pin, out in ("foot.r", 0.034, "thigh.r", 0.031), ("hand.r", 0.027, "arm.r", 0.023):
    x, y, _ = toy.bones[paw].joint
    pad = ball(0.023, length, 0.019).at(x, y + 0.011, 0.013).flat_below(0)
    toy.pair(pad, enamel(CREAM), paw)
    stud = button(0.013, 0.006, 0.013, sides=8).at(0, out, 0).turned(yaw=-90).at(*toy.bones[pin].joint)
    toy.pair(stud, BRASS, pin)

add_clips(toy)
