"""The hero: a wind-up thief in a striped jersey, a mask and a stocking cap."""

from biped import add_gape, add_hands
from face import add_eyes
from finishes import (
    BRASS,
    CLAY,
    CREAM,
    DAMSON,
    GINGER,
    INK,
    MAPLE,
    PINE,
    ROSE,
    SAND,
    SOOT,
    TEAL,
    WALNUT,
    WINE,
    bands,
    felt,
    paint,
)
from hero_clips import add_clips
from hero_leaps import add_leaps
from hero_strokes import add_strokes
from shapes import Egg, ball, button, hoop, lathe, tube
from toy import Toy

toy = Toy("hero", feet=["foot"])
toy.limb(None, {"root": (0, 0, 0), "hips": (0, 0, 0.84), "chest": (0, 0, 1), "head": (0, 0, 1.29)})
toy.limb("hips", {"thigh.r": (0.095, 0, 0.8), "shin.r": (0.105, 0.03, 0.45), "foot.r": (0.11, 0, 0.11)})
toy.limb("chest", {"arm.r": (0.19, 0, 1.2), "forearm.r": (0.27, -0.02, 0.985), "hand.r": (0.335, 0.01, 0.785)})
toy.limb("chest", {"key": (0, -0.15, 1.065)})
toy.dangle(
    "head", {"cap": (0.02, -0.12, 1.72), "cap.tip": (0.12, -0.26, 1.71)}, (0.17, -0.3, 1.54), hertz=4.2, drag=0.012, sag=0.02
)
toy.dangle("chest", {"scarf": (-0.1, -0.09, 1.29), "scarf.tip": (-0.23, -0.17, 1.22)}, (-0.28, -0.2, 1.02), hertz=3.2, drag=0.05)
toy.dangle("hips", {"swag": (0.17, -0.07, 0.9)}, (0.22, -0.1, 0.72), hertz=4, sag=0.03)

# The face.
head = Egg((0, 0.01, 1.49), (0.225, 0.21, 0.205))
toy.add(head.shape(20), paint(MAPLE), "head")
ear = head.stick(button(0.032, 0.035, 0.045, sides=8), 92, -14, -0.008)
toy.pair(ear, paint(MAPLE), "head")
cheek = head.stick(button(0.036, 0.007, 0.025), 49, -25, -0.003)
toy.pair(cheek, paint(ROSE), "head")
nose = tube((0, 0.2, 1.44, 0.031), (0, 0.26, 1.437, 0.026), (0, 0.31, 1.452, 0.014))
toy.add(nose, paint(MAPLE.lerp(ROSE, 0.55)), "head")
LIPS = paint(INK.lerp(WINE, 0.45))
smirk = head.stroke((-20, -31, 0.004), (-5, -36.5, 0.009), (13, -35, 0.01), (28, -26, 0.005), lift=-0.002, steps=3)
toy.add(smirk, LIPS, "head")
dimple = head.stroke((25, -22, 0.002), (29.5, -25, 0.005), (32, -30, 0.002), lift=-0.001, steps=1, sides=4)
toy.add(dimple, LIPS, "head")
add_gape(toy, head, LIPS, up=-38)
add_eyes(toy, head, paint, right=24, up=3, size=0.053, iris=TEAL, tall=1.12, lift=0.008)

# The mask swells round each eye, and is tied over the hair. Each edge is (bearing, bottom, top, lift).
MASK = (
    (0, -7, 14, 0),
    (10, -11, 18, 0),
    (22, -19, 25, 0),
    (35, -18, 28, 0),
    (48, -13, 28, 0),
    (60, -7, 20, 0),
    (74, -2, 10, 0),
    (95, -3, 8, 0.01),
    (115, -6, 5, 0.018),
    (137, -10, 1, 0.018),
    (158, -13, -1, 0.018),
    (180, -14, -2, 0.018),
)
HAIR = (
    (0, 44, 50, 0),
    (30, 42, 50, 0),
    (56, 35, 45, 0),
    (68, 28, 42, 0),
    (78, 10, 40, 0),
    (90, 6, 36, 0),
    (102, 0, 32, 0),
    (114, -34, 28, 0),
    (125, -25, 26, 0),
    (136, -44, 24, 0),
    (147, -31, 22, 0),
    (158, -49, 20, 0),
    (169, -35, 20, 0),
    (180, -52, 20, 0),
)
toy.add(head.band(MASK, 0.009), felt(INK), "head")
toy.add(head.band(HAIR, 0.015), paint(GINGER), "head")
knot = tube((0, -0.225, 1.46, 0.018), (0.045, -0.25, 1.43, 0.027), (0.085, -0.255, 1.38, 0.008), sides=6, flat=0.5)
toy.pair(knot, felt(INK), "head")

# The cap, with a bell that no thief should wear.
crown = lathe((0.195, 0), (0.18, 0.06), (0.13, 0.125), (0.06, 0.155), (0, 0.16), sides=16)
toy.add(crown.turned(pitch=17, roll=5).at(0.005, -0.015, 1.605), felt(DAMSON), "head")
brim = hoop(0.192, 0.024, 0.036, sides=16, rows=5).turned(pitch=17, roll=5).at(0.005, -0.015, 1.605)
toy.add(brim, felt(DAMSON * 1.15), "head")
stocking = tube(
    (0.01, -0.04, 1.66, 0.115), (0.04, -0.15, 1.715, 0.085), (0.12, -0.26, 1.7, 0.052), (0.165, -0.3, 1.59, 0.014), steps=2
)
toy.add(stocking, felt(DAMSON), "head", "cap", "cap.tip")
bell = ball(0.036, sides=8).at(0.168, -0.302, 1.555)
toy.add(bell, BRASS, "cap.tip")

# The body.
jersey = lathe(
    (0.142, 0.9),
    (0.15, 0.955),
    (0.166, 1.01),
    (0.183, 1.065),
    (0.195, 1.12),
    (0.196, 1.175),
    (0.172, 1.23),
    (0.07, 1.3),
    sides=14,
    boxy=0.12,
)
toy.add(jersey.scaled(1, 0.8, 1), felt(bands(*[SOOT, CREAM] * 3, SOOT)), "hips", "chest", blend=0.1)
seat = lathe((0, 0.74), (0.1, 0.76), (0.155, 0.82), (0.15, 0.89), sides=14).scaled(1, 0.82, 1)
toy.add(seat, felt(SOOT), "hips")
belt = lathe((0.14, 0.865), (0.164, 0.872), (0.16, 0.922), (0.135, 0.93), sides=14).scaled(1, 0.83, 1)
toy.add(belt, paint(WALNUT), "hips")
buckle = button(0.042, 0.02, 0.038, sides=8).at(0, 0.13, 0.897)
toy.add(buckle, BRASS, "hips")
muffler = hoop(0.105, 0.045, 0.04, sides=12, rows=5).turned(pitch=-8).at(0, 0.005, 1.285)
toy.add(muffler, felt(TEAL), "chest")
scarf = tube(
    (-0.08, -0.08, 1.29, 0.035),
    (-0.21, -0.165, 1.245, 0.045),
    (-0.265, -0.195, 1.12, 0.06),
    (-0.28, -0.2, 1.01, 0.055),
    sides=6,
    steps=2,
    flat=0.3,
    across=(1, -1, 0),
)
toy.add(scarf, felt(bands(*[TEAL] * 5, CREAM, TEAL, TEAL)), "chest", "scarf", "scarf.tip")
sack = lathe((0, -0.2), (0.06, -0.185), (0.08, -0.13), (0.055, -0.07), (0.018, -0.04), (0.04, 0), (0, -0.01), sides=8)
toy.add(sack.turned(roll=-16, pitch=-10).at(0.175, -0.07, 0.92), felt(bands(SAND, SAND, SAND, SAND, CLAY, CLAY)), "swag")

# The key.
escutcheon = button(0.07, 0.03, 0.07).turned(yaw=180).at(0, -0.145, 1.065)
toy.add(escutcheon, BRASS, "chest")
stem = tube((0, -0.15, 1.065, 0.024), (0, -0.29, 1.065, 0.021), (0, -0.36, 1.065, 0.034), (0, -0.4, 1.065, 0.022), sides=6)
toy.add(stem, BRASS, "key")
for roll in -30, 150:
    bow = hoop(0.08, 0.034, 0.02, sides=12, rows=5).at(0.112, 0, 0).turned(roll=roll).at(0, -0.37, 1.065)
    toy.add(bow, BRASS, "key")

# The limbs.
sleeve = tube(
    (0.185, 0, 1.2, 0.06), (0.235, -0.012, 1.09, 0.052), (0.275, -0.02, 0.975, 0.046), (0.325, 0.005, 0.82, 0.042), steps=2
)
shoulder = ball(0.066, sides=8).at(0.183, 0, 1.2)
toy.pair(shoulder, felt(SOOT), "arm.r")
pin = button(0.026, 0.014, 0.026, sides=6).turned(pitch=20, yaw=-90).at(0.24, 0, 1.215)
toy.pair(pin, BRASS, "arm.r")
toy.pair(sleeve, felt(bands(SOOT, SOOT, *[CREAM, SOOT] * 3)), "arm.r", "forearm.r")
cuff = lathe((0.03, -0.02), (0.058, 0.035), (0.03, 0.04), sides=8).turned(roll=-17).at(0.333, 0.01, 0.79)
toy.pair(cuff, felt(DAMSON), "hand.r")
add_hands(toy, felt(DAMSON), size=0.074)
breeches = tube(
    (0.085, 0, 0.81, 0.08),
    (0.1, 0.012, 0.68, 0.086),
    (0.106, 0.022, 0.565, 0.086),
    (0.105, 0.026, 0.515, 0.066),
    (0.105, 0.028, 0.5, 0.042),
)
toy.pair(breeches, felt(SOOT), "thigh.r")
knee = ball(0.051, sides=8).at(0.105, 0.03, 0.45)
toy.pair(knee, BRASS, "shin.r")
shin = tube((0.105, 0.028, 0.43, 0.036), (0.107, 0.018, 0.34, 0.041), (0.11, 0.008, 0.22, 0.03))
toy.pair(shin, paint(PINE), "shin.r")
shaft = lathe((0.056, 0.07), (0.047, 0.13), (0.05, 0.19), (0.076, 0.2), (0.066, 0.265), (0.02, 0.25), sides=8).at(0.11, 0.004, 0)
toy.pair(shaft, paint(bands(WALNUT, WALNUT, WALNUT, WALNUT * 1.3, INK)), "shin.r", "foot.r", blend=0.05)
boot = tube(
    (0.11, -0.05, 0.048, 0.056),
    (0.11, 0.02, 0.05, 0.072),
    (0.11, 0.12, 0.04, 0.07),
    (0.11, 0.19, 0.052, 0.048),
    (0.11, 0.245, 0.095, 0.016),
    sides=10,
    flat=0.9,
)
toy.pair(boot.flat_below(0), paint(WALNUT), "foot.r")

add_clips(toy)
add_leaps(toy)
add_strokes(toy)
