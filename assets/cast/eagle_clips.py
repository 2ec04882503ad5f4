"""How the eagle flies. The game turns and tilts the whole bird along its path."""

from curves import during, keyed, wave
from face import blink, narrow_eyes
from pose import SIDES


def wing(p, side, lifts, sweeps=(0, 0, 0, 0), twist=0):
    """Degrees up and back for each joint from the shoulder out."""
    p.turn(side("wing"), pitch=twist)
    for bone, lift, sweep in zip(("wing", "wing.mid", "wing.tip", "fingers"), lifts, sweeps):
        p.turn(side(bone), roll=-side.x * lift, yaw=-side.x * sweep)


def legs(p, swing, foot):
    for side in SIDES:
        p.turn(side("leg"), pitch=swing, roll=-side.x * 8)
        p.turn(side("foot"), pitch=foot)


def glide(p, t):
    bank = wave(t)
    p.move("body", z=0.015 * wave(t, 2))
    p.turn("body", roll=5 * bank)
    p.face(
        "head",
        pitch=-8 - 12 * during(t, 0.1, 0.85, 0.1),
        yaw=keyed(t, {0.1: 0, 0.16: 28, 0.42: 30, 0.5: -28, 0.76: -30, 0.84: 0}),
    )
    p.turn("tail", roll=-10 * wave(t, peak=0.1), pitch=3 * wave(t, 2))
    blink(p, t, 0.44)
    legs(p, -68, -50)
    for side in SIDES:
        gust = 2.5 * wave(t, 2, 0.25) + 2 * side.x * bank
        wing(p, side, (9 + gust, -5 + 2 * wave(t, 2, 0.32), 3, 13 + 3 * wave(t, 9, side.lag)))


def flap(p, t):
    """The wings are highest at 0. They beat down spread, and come up folded; the body answers."""
    fold = (1 + wave(t, peak=0.72)) ** 2 / 4
    p.move("body", z=0.05 * wave(t, peak=0.52))
    p.turn("body", pitch=4 + 4 * wave(t, peak=0.4))
    p.move("head", z=-0.018 * wave(t, peak=0.52))
    p.face("head", pitch=-4)
    p.turn("tail", pitch=10 * wave(t, peak=0.6))
    legs(p, -62 + 8 * wave(t, peak=0.1), -50)
    for side in SIDES:
        lifts = 12 + 36 * wave(t), -6 + 19 * wave(t, peak=0.13), -4 + 22 * wave(t, peak=0.22), 4 + 18 * wave(t, peak=0.3)
        wing(p, side, lifts, (6 * wave(t, peak=0.9), -8 * fold, 26 * fold, 6 * fold), twist=-9 * wave(t, peak=0.25))


def dive(p, t):
    """Wings swept and shaking, beak open, talons first."""
    p.turn("body", roll=3 * wave(t))
    p.move("head", y=0.025, z=-0.015)
    p.face("head", pitch=-6)
    p.turn("jaw", pitch=-26 - 4 * wave(t, 3))
    p.turn("tail", pitch=2 * wave(t, 4))
    p.scale("tail", x=0.65)
    narrow_eyes(p, 0.25)
    legs(p, 48 + 3 * wave(t, 2), 5)
    for side in SIDES:
        p.move(side("leg"), x=side.x * 0.015, y=0.06, z=-0.035)
        p.scale(side("foot"), 1.3, 1.3, 1.3)
        buffet = wave(t, 4, side.lag / 3)
        wing(p, side, (40 + buffet, -24, -20 + 2 * buffet, 4 + 6 * wave(t, 5, side.lag)), (30, 16, 30, 8))


def add_clips(toy):
    toy.clip("glide", glide, 4)
    toy.clip("flap", flap, 0.8)
    toy.clip("dive", dive, 0.6, rate=60)
