"""How the hero moves on the ground. Its gaits are made at the player's own speeds."""

from biped import arm, stand, stride, swing_arm
from curves import keyed, ticking, wave
from face import blink, narrow_eyes
from gait import Gait
from pose import SIDES
from shapes import rotation

CAPSULE_RADIUS = 0.3


def wind(p, turns):
    p.turn("key", roll=360 * turns)


def glance(p, t, looks, pitch=0):
    """The eyes go first, and the head after them."""
    yaw = keyed(t, looks)
    p.face("head", pitch=pitch + wave(t, 2, 0.3), roll=-0.12 * yaw, yaw=yaw)
    p.move("gaze", x=-0.00022 * keyed((t + 0.04) % 1, looks))


def idle(p, t):
    looks = {0.12: 0, 0.2: 42, 0.38: 46, 0.48: -38, 0.66: -42, 0.78: 0}
    breath = wave(t, 2, 0.2)
    p.move("hips", x=0.025 * wave(t, peak=0.3), z=-0.022 + 0.007 * breath)
    p.turn("hips", roll=-3 * wave(t, peak=0.3), pitch=-2)
    p.face("chest", pitch=-2 + 2 * wave(t, 2, 0.26), roll=2 * wave(t, peak=0.36), yaw=0.25 * keyed(t - 0.025, looks))
    glance(p, t, looks)
    blink(p, t, 0.4, 0.86)
    wind(p, ticking(t, 8))
    stand(p, stagger=0.04)
    for side in SIDES:
        arm(p, side, swing=-6 + 3 * wave(t, 2, 0.32), spread=-3 + 2 * breath, bend=24 + 4 * wave(t, 2, 0.38), wrist=8)


def tiptoe(p, t, gait):
    stride(p, t, gait, drop=0.085, bounce=0.03, lean=12, sway=0.025)
    for side in SIDES:
        arm(p, side, swing=14 - 14 * wave(t - side.lag), spread=4, bend=98, wrist=-60 - 14 * wave(t - side.lag, peak=0.15))
    wind(p, t)


def walk(p, t, gait):
    stride(p, t, gait, drop=0.055, bounce=0.036, lean=12, twist=11, apart=-0.02)
    for side in SIDES:
        swing_arm(p, side, t, swing=42, bend=68, ahead=-4)
    wind(p, t)


def run(p, t, gait):
    stride(p, t, gait, drop=0.06, bounce=0.042, lean=27, twist=14, apart=-0.03)
    for side in SIDES:
        swing_arm(p, side, t, swing=66, bend=78, spread=4, ahead=6)
    narrow_eyes(p, 0.25)
    wind(p, t)


def prowl(p, paw):
    """Draws the head in like a tortoise, and holds up the hands."""
    p.move("head", y=0.08, z=-0.04)
    p.turn("cap", pitch=10, yaw=40)
    p.turn("key", pitch=32)
    for side in SIDES:
        p.reach(side("hand"), (side.x * 0.27, 0.33 + side.x * paw, 0.4 + 0.4 * side.x * paw), (side.x, -0.6, -0.2))
        p.face(side("hand"), pitch=35, yaw=side.x * 60)


def crouch(p, t):
    p.move("hips", y=-0.2, z=-0.5 + 0.006 * wave(t, 2))
    p.turn("hips", pitch=-48)
    p.face("chest", pitch=-68 + 1.5 * wave(t, 2, 0.08))
    glance(p, t, {0.1: 0, 0.2: -32, 0.42: -34, 0.52: 32, 0.74: 34, 0.86: 0}, pitch=-3)
    blink(p, t, 0.44)
    wind(p, ticking(t, 8))
    stand(p, apart=0.09, y=-0.06, stagger=0.04, knees=0.8)
    prowl(p, 0.012 * wave(t, 2))


def creep(p, t, gait):
    stride(p, t, gait, drop=0.485, bounce=0.012, lean=73, twist=4, back=0.2, apart=0.08, knees=1)
    wind(p, t)
    prowl(p, 0.06 * wave(t))


def hold(p, bob):
    for side in SIDES:
        p.reach(side("hand"), (side.x * 0.25, 0.37, 1.12 + bob), (side.x * 0.6, 0, -1))
        p.face(side("hand"), pitch=98, roll=side.x * 40)


def carry(p, t, gait):
    stride(p, t, gait, drop=0.075, bounce=0.028, lean=-6, twist=4, sway=0.025, apart=0.015, knees=0.3)
    hold(p, -0.02 - 0.022 * wave(t, 2, 0.24))
    wind(p, t)


def carry_idle(p, t):
    heave = keyed(t, {0.5: 0, 0.62: -1, 0.7: 0.6, 0.8: -0.25, 0.92: 0})
    p.move("hips", x=0.015 * wave(t), y=0.02, z=-0.06 + 0.035 * heave)
    p.face("chest", pitch=8 + 3 * heave + wave(t, 2))
    glance(p, t, {0.1: 0, 0.2: 22, 0.4: 24, 0.5: 0}, pitch=3)
    blink(p, t, 0.62)
    wind(p, ticking(t, 6))
    stand(p, apart=0.06, knees=0.45)
    hold(p, 0.04 * heave)


def shove(p, t):
    """The palms are on the front of the player's capsule, where what it pushes is."""
    p.face("head", pitch=-10, yaw=4 * wave(t))
    for side in SIDES:
        p.reach(side("hand"), (side.x * 0.23, CAPSULE_RADIUS - 0.06, 0.84), (side.x, -0.3, -0.6))
        p.orient(side("hand"), rotation(pitch=176) @ rotation(yaw=side.x * 85))
    narrow_eyes(p, 0.5)


def push(p, t, gait):
    stride(p, t, gait, drop=0.19, bounce=0.02, lean=44, twist=6, sway=0.025, back=0.39, apart=0.02)
    shove(p, t)
    wind(p, t)


def push_idle(p, t):
    effort = wave(t) + 0.15 * wave(t, 9)
    p.move("hips", y=-0.41 + 0.025 * effort, z=-0.18 - 0.01 * effort)
    p.turn("hips", pitch=-32, yaw=-8)
    p.face("chest", pitch=-43 - 2 * effort)
    p.plant("foot.l", x=-0.03, y=-0.32)
    p.plant("foot.r", x=0.03, y=-0.82, pitch=-38 - 5 * wave(t))
    shove(p, t)
    wind(p, ticking(t, 4))


def add_clips(toy):
    toy.clip("idle", idle, 4)
    toy.gait("tiptoe", tiptoe, Gait(1.4, 0.8, stance=0.54, lift=0.19, heel=8))
    toy.gait("walk", walk, Gait(4, 0.6, stance=0.3, lift=0.25, kick=0.6, ahead=-0.08))
    toy.gait("run", run, Gait(6, 0.5, stance=0.24, lift=0.38, kick=0.9, heel=8, ahead=-0.1))
    toy.clip("crouch", crouch, 4)
    toy.gait("creep", creep, Gait(2, 0.5, stance=0.5, lift=0.07, heel=10, toe=18, ahead=-0.02))
    toy.gait("carry", carry, Gait(4, 0.5, stance=0.34, lift=0.16, kick=0.5, ahead=-0.03))
    toy.clip("carry-idle", carry_idle, 3)
    toy.gait("push", push, Gait(2, 0.6, stance=0.52, lift=0.13, heel=0, toe=38, ahead=-0.58))
    toy.clip("push-idle", push_idle, 1.2)
