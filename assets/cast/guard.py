"""The guard: a stout tin soldier with a lantern, all moustache and shako."""

from biped import add_gape, add_hands
from face import add_eyes
from finishes import BRASS, CREAM, INK, LAMPLIGHT, MAPLE, ROSE, SLATE, SOOT, WALNUT, WHITE, WINE, bands, felt, paint
from guard_clips import add_clips
from shapes import Egg, ball, button, hoop, lathe, tube
from toy import Toy

toy = Toy("guard", feet=["foot"])
toy.limb(None, {"hips": (0, 0, 0.74), "chest": (0, 0, 0.88), "head": (0, 0.02, 1.36), "hat": (0, 0, 1.64)})
toy.limb("hips", {"thigh.r": (0.14, 0, 0.7), "shin.r": (0.145, 0.03, 0.4), "foot.r": (0.15, 0, 0.11)})
toy.limb("chest", {"arm.r": (0.3, 0, 1.24), "forearm.r": (0.41, -0.02, 1.03), "hand.r": (0.48, 0.01, 0.83)})
toy.dangle("hat", {"plume": (0, 0.15, 1.95)}, (0, 0.12, 2.2), hertz=3.5, drag=0.012)
toy.dangle("hand.l", {"lantern": (-0.5, 0.01, 0.72)}, (-0.5, 0.01, 0.42), hertz=1.6, sag=0.25)
toy.dangle("chest", {"keys": (0.3, 0.16, 0.83)}, (0.31, 0.17, 0.6), hertz=2.6, sag=0.1)

# The face.
head = Egg((0, 0.03, 1.52), (0.2, 0.195, 0.205))
toy.limb("head", {"brow.r": head.point(24, 27)})
toy.limb("head", {"whisker.r": head.point(5, -22)})
toy.add(head.shape(18), paint(MAPLE), "head")
ear = head.stick(button(0.03, 0.035, 0.045, sides=6), 94, -8, -0.008)
toy.pair(ear, paint(MAPLE), "head")
cheek = head.stick(button(0.045, 0.016, 0.036, sides=8), 44, -10, -0.006)
toy.pair(cheek, paint(ROSE), "head")
nose = head.stick(ball(0.052, 0.056, 0.047), 0, -7, 0.028)
toy.add(nose, paint(ROSE.lerp(WINE, 0.35)), "head")
moustache = tube(
    (0.01, 0.225, 1.452, 0.026),
    (0.085, 0.22, 1.42, 0.048),
    (0.18, 0.18, 1.425, 0.036),
    (0.245, 0.15, 1.475, 0.018),
    (0.235, 0.15, 1.53, 0.006),
    sides=6,
    steps=2,
    flat=0.75,
    across=(0, 0, 1),
)
toy.pair(moustache, felt(WHITE), "whisker.r")
brow = head.stroke((8, 23, 0.014), (25, 29, 0.024), (46, 27, 0.008), lift=0.014)
toy.pair(brow, felt(WHITE), "brow.r")
hair = head.stroke((95, 12, 0.02), (125, 0, 0.045), (180, -4, 0.05), (235, 0, 0.045), (265, 12, 0.02), lift=-0.012)
toy.add(hair, felt(WHITE), "head")
add_gape(toy, head, paint(INK.lerp(WINE, 0.5)), up=-42)
add_eyes(toy, head, paint, right=22, up=11, size=0.038, iris=WALNUT, tall=1.1, lift=-0.002)

# The shako.
shako = lathe(
    (0, 0),
    (0.178, 0.005),
    (0.182, 0.05),
    (0.176, 0.055),
    (0.205, 0.27),
    (0.214, 0.275),
    (0.216, 0.315),
    (0.19, 0.325),
    (0, 0.33),
    sides=14,
)
toy.add(shako.turned(pitch=7).at(0, 0.01, 1.645), paint(bands(INK, WINE, WINE, SOOT, CREAM, CREAM, CREAM, SOOT)), "hat")
peak = ball(0.165, 0.14, 0.018).turned(pitch=2).at(0, 0.13, 1.678)
toy.add(peak, paint(INK), "hat")
for roll in 0, 45:  # two squares make a star
    toy.add(button(0.08, 0.028, 0.08, sides=4).turned(roll=roll).at(0, 0.174, 1.83), BRASS, "hat")
socket = ball(0.032, sides=6).at(0, 0.175, 1.975)
toy.add(socket, BRASS, "hat")
plume = tube((0, 0.17, 1.99, 0.02), (0, 0.17, 2.07, 0.052), (0, 0.15, 2.15, 0.05), (0, 0.11, 2.2, 0.018))
toy.add(plume, felt(WINE), "plume")

# The coat.
belly = Egg((0, 0.02, 1.04), (0.335, 0.31, 0.36))
toy.add(belly.shape(20), paint(SLATE), "chest")
for roll in -48, 48:
    strap = lathe((0.97, -0.115), (1.025 + roll / 9000, -0.1), (1.025 + roll / 9000, 0.1), (0.97, 0.115), sides=20)
    toy.add(strap.turned(roll=roll).turned(pitch=12).scaled(*belly.radii).at(*belly.centre), paint(CREAM), "chest")
clasp = belly.stick(button(0.055, 0.025, 0.055), 0, 12, 0.009)
toy.add(clasp, BRASS, "chest")
for up in -13, 36:
    toy.add(belly.stick(button(0.026, 0.02, 0.026, sides=6), 0, up, -0.002), BRASS, "chest")
belt = lathe((0.25, 0.8), (0.29, 0.805), (0.322, 0.885), (0.28, 0.895), sides=16).scaled(1, 0.93, 1).at(0, 0.02, 0)
toy.add(belt, paint(INK), "chest")
buckle = belly.stick(button(0.06, 0.025, 0.045, sides=8), 0, -33, 0.02)
toy.add(buckle, BRASS, "chest")
skirt = lathe((0, 0.66), (0.3, 0.63), (0.318, 0.64), (0.308, 0.68), (0.255, 0.84), sides=16)
toy.add(skirt.scaled(1, 0.92, 1).turned(pitch=5).at(0, 0.07, 0), paint(bands(INK, WINE, WINE, SLATE)), "hips")
collar = lathe((0.17, 1.31), (0.165, 1.39), (0.1, 1.4)).at(0, 0.015, 0)
toy.add(collar, paint(WINE), "chest")
epaulette = lathe((0.085, -0.05), (0.105, -0.045), (0.1, 0), (0.07, 0.028), (0, 0.035), sides=10)
toy.pair(epaulette.turned(roll=22).at(0.305, 0, 1.315), BRASS, "chest")

# The keys of the cells.
ring = hoop(0.05, 0.009, sides=8, rows=4).turned(roll=90, yaw=25).at(0.315, 0.17, 0.79)
toy.add(ring, BRASS, "keys")
for pitch in -16, 18:
    for piece in (
        tube((0, 0, 0, 0.012), (0, 0, -0.15, 0.01), sides=4),
        tube((0, 0, -0.125, 0.022), (0, 0.04, -0.125, 0.022), sides=4),
    ):
        toy.add(piece.turned(pitch=pitch, yaw=25).at(0.325, 0.175, 0.745), BRASS, "keys")

# The limbs.
sleeve = tube(
    (0.29, 0, 1.25, 0.078), (0.375, -0.015, 1.1, 0.074), (0.425, -0.014, 0.99, 0.072), (0.465, 0.003, 0.88, 0.06), steps=2
)
toy.pair(sleeve, paint(SLATE), "arm.r", "forearm.r", blend=0.06)
cuff = lathe((0.03, -0.005), (0.07, 0), (0.08, 0.075), (0.05, 0.08), sides=8).turned(roll=-19).at(0.478, 0.01, 0.835)
toy.pair(cuff, paint(WINE), "forearm.r")
add_hands(toy, felt(WHITE), size=0.075)
leg = tube((0.135, 0, 0.7, 0.105), (0.142, 0.02, 0.52, 0.095), (0.145, 0.03, 0.42, 0.078), (0.146, 0.025, 0.33, 0.066))
toy.pair(leg, paint(CREAM), "thigh.r", "shin.r", blend=0.08)
shaft = lathe((0.075, 0.06), (0.066, 0.16), (0.08, 0.3), (0.092, 0.31), (0.09, 0.36), (0.04, 0.36), sides=8)
toy.pair(shaft.turned(pitch=-4).at(0.148, -0.004, 0), paint(INK), "shin.r", "foot.r", blend=0.05)
boot = tube(
    (0.15, -0.055, 0.05, 0.066),
    (0.15, 0.04, 0.045, 0.08),
    (0.15, 0.15, 0.055, 0.094),
    (0.15, 0.22, 0.055, 0.066),
    sides=10,
    flat=0.9,
)
toy.pair(boot.flat_below(0), paint(INK), "foot.r")

# The lantern.
for shape, finish in (
    (hoop(0.045, 0.008, sides=8, rows=4).turned(roll=90).at(0, 0, -0.03), BRASS),
    (lathe((0, -0.15), (0.115, -0.15), (0.11, -0.135), (0.04, -0.09), (0, -0.065), sides=6), BRASS),
    (lathe((0.06, -0.31), (0.088, -0.15), sides=6), LAMPLIGHT),
    (lathe((0, -0.345), (0.08, -0.34), (0.078, -0.305), (0, -0.3), sides=6), BRASS),
    *((tube((0, 0.066, -0.31, 0.008), (0, 0.094, -0.15, 0.008), sides=3).turned(yaw=60 * i), BRASS) for i in range(6)),
):
    toy.add(shape.at(*toy.bones["lantern"].joint), finish, "lantern")

add_clips(toy)
