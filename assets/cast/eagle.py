"""The eagle: carved and painted feather by feather, with a brass beak and talons."""

from brush import inside, mottle, zigzag
from curves import ease, mix
from eagle_clips import add_clips
from face import add_eyes
from finishes import BRASS, CLAY, CREAM, FLAME, GOLD, INK, PINE, SAND, WALNUT, WHITE, carving, enamel
from shapes import Egg, button, tube
from toy import Toy

WING = {"wing.r": (0.09, 0.09, 0.29), "wing.mid.r": (0.36, 0.11, 0.3), "wing.tip.r": (0.62, 0.15, 0.3)}

toy = Toy("eagle")
toy.limb(None, {"body": (0, 0, 0.24), "head": (0, 0.22, 0.29), "jaw": (0, 0.39, 0.3)})
toy.limb("body", WING)
toy.limb("wing.tip.r", {"fingers.r": (0.8, 0.12, 0.3)})
toy.limb("body", {"tail": (0, -0.24, 0.24)})
toy.limb("body", {"leg.r": (0.07, -0.07, 0.18), "foot.r": (0.075, -0.06, 0.04)})
toy.limb("body", {"talons": (0, -0.04, 0)})


def grained(colour, point):
    return colour * (1 + 0.09 * mottle(point, 110, 9, 110) + 0.05 * mottle(point, 14, 14, 14))


def scallops(across, down, colour, edge):
    """Rows of round feathers, each lapping the next, whose ends point to where `down` is less."""
    row, height = divmod(down, 1)
    rim = 0.75 * (1 - zigzag(across + row % 2 / 2)) ** 2.4
    depth = height - rim if height > rim else height + 1 - 0.75 * zigzag(across + row % 2 / 2) ** 2.4
    return edge.lerp(colour * mix(1.1, 0.62, min(depth, 1)), ease(0.08, 0.2, depth))


def breast(point, around, along):
    underneath = ease(0.22, 0.42, min(around, 1 - around))
    return grained(scallops(around * 14, point.y * 17, WALNUT.lerp(CLAY, underneath), PINE), point)


def coverts(point, around, along):
    return grained(scallops(point.x * 14, (point.y - 0.1 * point.x) * 17, WALNUT.lerp(CLAY, 0.45), PINE), point)


def hood(point, around, along):
    return grained(WHITE, point * 1.5)


def quill(base, bar, tip):
    def paint(point, around, along):
        from_shaft = zigzag(2 * around)
        chevron = along + 0.07 * from_shaft
        colour = base.lerp(bar, inside(0.03 - abs(chevron - 0.58), 0.006)).lerp(tip, inside(chevron - 0.69, 0.006))
        barbs = 1 - 0.14 * zigzag((along - 0.12 * from_shaft) * 26) ** 3
        return grained(colour * barbs, point).lerp(SAND, inside(0.06 - from_shaft, 0.02) * (1 - along))

    return carving(paint)


def feather(length, width):
    """From the origin backwards, tilted so that it laps its neighbour."""
    knots = (0, 0, 0, 0.8), (0, -0.45, 0.012, 1), (0, -0.82, 0.012, 0.95), (0, -0.96, 0.01, 0.45)
    return tube(*[(x, y * length, z * length, r * width) for x, y, z, r in knots], sides=6, flat=0.16).turned(roll=-8)


flight, pale, white = quill(WALNUT, PINE, WALNUT.lerp(INK, 0.65)), quill(CREAM, CLAY, WHITE), carving(hood)
body = tube(
    (0, -0.27, 0.24, 0.05),
    (0, -0.12, 0.235, 0.11),
    (0, 0.06, 0.235, 0.14),
    (0, 0.19, 0.27, 0.105),
    (0, 0.26, 0.3, 0.07),
    sides=14,
    steps=2,
)
toy.add(body, carving(breast), "body", "head")

# The head.
head = Egg((0, 0.32, 0.335), (0.105, 0.125, 0.105))
toy.add(head.shape(14), white, "head")
for i in range(11):
    lock = tube((0, 0, 0.075, 0.03), (0, -0.075, 0.108, 0.04), (0, -0.15, 0.128, 0.004), sides=4, flat=0.4)
    toy.add(lock.turned(roll=360 * i / 11).turned(pitch=20).at(0, 0.3, 0.315), white, "head")
beak = tube(
    (0, 0.405, 0.335, 0.05), (0, 0.475, 0.335, 0.041), (0, 0.525, 0.305, 0.024), (0, 0.53, 0.255, 0.003), steps=2, flat=1.1
)
toy.add(beak, BRASS, "head")
jaw = tube((0, 0.39, 0.29, 0.04), (0, 0.45, 0.283, 0.03), (0, 0.495, 0.283, 0.008), sides=6, flat=0.5)
toy.add(jaw, BRASS, "jaw")
add_eyes(toy, head, enamel, right=42, up=17, size=0.031, iris=GOLD * 0.6, tall=1.05, lift=-0.002, white=FLAME)
brow = head.stroke((17, 21, 0.008), (40, 33, 0.017), (72, 39, 0.012), (95, 46, 0.003), lift=0.011)
toy.pair(brow, enamel(WALNUT.lerp(INK, 0.5)), "head")

# The wings and tail.
arm = tube(
    (0.06, 0.04, 0.29, 0.13),
    (0.36, 0.05, 0.305, 0.125),
    (0.6, 0.1, 0.305, 0.105),
    (0.74, 0.12, 0.303, 0.06),
    sides=10,
    steps=3,
    flat=0.26,
    across=(0, 1, 0),
)
toy.pair(arm, carving(coverts), *WING, blend=0.1)
for i in range(7):
    x = 0.13 + 0.072 * i
    secondary = feather(0.3 + 0.008 * i, 0.05).turned(yaw=3 * i - 4).at(x, 0.14 * x - 0.03, 0.293)
    toy.pair(secondary, flight, *WING, blend=0.1)
for i, length in enumerate((0.36, 0.38, 0.4, 0.41, 0.38, 0.31)):
    primary = feather(length, 0.04).turned(yaw=27 + 14.5 * i).at(0.6 + 0.008 * i, 0.07 + 0.016 * i, 0.297)
    toy.pair(primary, flight, "wing.tip.r", "fingers.r", blend=0.14)
pin = button(0.03, 0.014, 0.03, sides=8).turned(pitch=90).at(0.17, 0.08, 0.322)
toy.pair(pin, BRASS, "wing.r")
toy.add(feather(0.35, 0.05).turned(roll=8).at(0, -0.21, 0.256), pale, "tail")
for i in 1, 2, 3:
    toy.pair(feather(0.35 - 0.01 * i, 0.048).turned(roll=14, yaw=12 * i).at(0.008 * i, -0.21, 0.256 - 0.006 * i), pale, "tail")

# The legs.
thigh = tube((0.07, -0.07, 0.19, 0.055), (0.074, -0.065, 0.13, 0.05), (0.075, -0.06, 0.09, 0.028))
toy.pair(thigh, enamel(WALNUT), "leg.r")
shank = tube((0.075, -0.06, 0.09, 0.016), (0.075, -0.06, 0.04, 0.018), sides=6)
toy.pair(shank, BRASS, "leg.r", "foot.r", blend=0.02)
for yaw in -35, 0, 35, 180:
    claw = tube((0, 0, 0.04, 0.014), (0, 0.05, 0.04, 0.013), (0, 0.078, 0.001, 0.002), sides=4)
    toy.pair(claw.turned(yaw=yaw).at(0.075, -0.06, 0), BRASS, "foot.r")

add_clips(toy)
