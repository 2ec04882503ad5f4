"""How the hero moves. Its gaits are made at the player's own speeds."""

from biped import arm, gape, stand, stride, swing_arm
from curves import during, ease, keyed, mix, shudder, ticking, wave
from face import blink, narrow_eyes
from gait import Gait
from pose import LEFT, RIGHT, SIDES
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


def airborne(p, side, y, z, pitch):
    p.reach(side("foot"), (side.x * 0.14, y, z), (side.x * 0.2, 1, 0.3))
    p.face(side("foot"), pitch=pitch)


def jump(p, t):
    """The player leaves the ground at once, so it starts coiled and springs within four frames."""
    p.move("hips", z=keyed(t, {0: -0.13, 0.16: 0.03, 0.8: 0}))
    p.turn("hips", pitch=keyed(t, {0: -14, 0.25: 3, 1: -6}), yaw=-8 * ease(0, 0.5, t))
    p.face("chest", pitch=keyed(t, {0: -24, 0.3: 9, 1: -8}), yaw=12 * ease(0, 0.5, t))
    p.face("head", pitch=keyed(t, {0: -8, 0.4: 16, 1: 0}))
    spring, tuck = ease(0, 0.22, t), ease(0.18, 0.7, t)
    airborne(p, LEFT, 0.2 * tuck, 0.115 + 0.1 * spring + 0.26 * tuck, -35 * spring + 27 * tuck)
    airborne(p, RIGHT, -0.27 * tuck, 0.115 + 0.12 * spring + 0.15 * tuck, -45 * spring - 30 * tuck)
    arm(p, RIGHT, swing=keyed(t, {0: -35, 0.4: 150, 1: 130}), spread=32 * spring, bend=30 + 30 * spring - 35 * tuck)
    arm(p, LEFT, swing=keyed(t, {0: -35, 0.2: 10, 0.7: -45}), spread=keyed(t, {0: 0, 0.8: 35}), bend=45)
    wind(p, t)


def fall(p, t):
    p.turn("hips", pitch=-4, roll=3 * wave(t), yaw=5 * wave(t, peak=0.2))
    p.face("chest", pitch=-6, roll=-4 * wave(t, peak=0.1))
    p.face("head", pitch=-12, roll=3 * wave(t, peak=0.2))
    for side in SIDES:
        u = t - side.lag
        airborne(p, side, 0.15 * wave(u), 0.3 + 0.09 * wave(u, peak=-0.25), -28 + 18 * wave(u, peak=0.1))
        arm(
            p,
            side,
            swing=-24 * wave(u),
            spread=98 + 18 * wave(u, peak=0.25),
            bend=28 + 16 * wave(u, peak=0.6),
            wrist=20 * wave(u, peak=0.7),
        )
    p.turn("cap", pitch=-30 + 8 * wave(t, 2))
    p.turn("cap.tip", pitch=-55 + 16 * wave(t, 2, 0.12))
    p.turn("scarf", pitch=-50 + 10 * wave(t, 2))
    p.turn("scarf.tip", pitch=-80 + 22 * wave(t, 2, 0.12))
    narrow_eyes(p, -0.2)
    gape(p, 0.7)
    wind(p, t)


def land(p, t):
    def squash(late):
        return keyed(t - late, {0: 0.25, 0.16: 1, 0.68: -0.04, 0.88: 0})

    p.move("hips", y=-0.1 * squash(0), z=-0.025 - 0.28 * squash(0))
    p.turn("hips", pitch=-2 - 22 * squash(0.02))
    p.face("chest", pitch=-3 - 36 * squash(0.06))
    p.face("head", pitch=-20 * squash(0.12))
    stand(p, stagger=0.04, knees=0.45)
    for side in SIDES:
        arm(
            p,
            side,
            swing=-6 + 45 * squash(0.08),
            spread=keyed(t, {0: 70, 0.3: 18, 0.8: -4}),
            bend=24 + 20 * squash(0.12),
            wrist=8,
        )
    blink(p, t, 0.05, length=0.45)
    wind(p, 1 - (1 - t) ** 2)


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


def cheer(p, t):
    """Dips, leaps through a whole turn, lands, and pumps its fists twice."""
    flight = min(max((t - 0.2) / 0.25, 0), 1)
    height = 0.5 * 4 * flight * (1 - flight)
    dip = keyed(t, {0.02: 0, 0.14: 1, 0.2: 0, 0.44: 0, 0.5: 0.8, 0.62: 0})
    joy, punch = during(t, 0.15, 0.98, 0.09), during(t, 0.56, 0.7, 0.07) + during(t, 0.7, 0.84, 0.07)
    p.move("root", z=height)
    p.move("hips", y=-0.09 * dip, z=-0.025 - 0.24 * dip - 0.05 * punch)
    p.turn("hips", pitch=-2 - 20 * dip, roll=4 * shudder(t, 0.56, 3.5, 3) * joy)
    p.face("chest", pitch=-3 - 32 * dip + 12 * joy, roll=-8 * shudder(t, 0.57, 3.5, 3) * joy)
    p.face("head", pitch=-22 * dip + 15 * joy + 8 * shudder(t, 0.47, 5, 12), roll=-6 * joy)
    stand(p, stagger=0.04, lift=1.5 * height, pitch=-80 * height)
    p.turn("root", yaw=360 * ease(0.05, 0.95, flight))
    for side in SIDES:
        wound = during(t, 0.02, 0.22, 0.1)
        arm(p, side, swing=-6 - 45 * wound, spread=mix(-3, 122 - 62 * punch, joy), bend=24 + 75 * punch, wrist=8)
        # Turning the elbows' hinges upwards makes the bend a pump of the fists.
        p.turns[side("arm")] @= rotation(yaw=-side.x * 75 * joy * punch)
    narrow_eyes(p, 0.8 * during(t, 0.04, 0.2, 0.06) + 0.3 * joy)
    gape(p, joy)
    wind(p, 5 * ease(0, 1, t))


def add_clips(toy):
    toy.clip("idle", idle, 4)
    toy.gait("tiptoe", tiptoe, Gait(1.4, 0.8, stance=0.54, lift=0.19, heel=8))
    toy.gait("walk", walk, Gait(4, 0.6, stance=0.3, lift=0.25, kick=0.6, ahead=-0.08))
    toy.gait("run", run, Gait(6, 0.5, stance=0.24, lift=0.38, kick=0.9, heel=8, ahead=-0.1))
    toy.clip("crouch", crouch, 4)
    toy.gait("creep", creep, Gait(2, 0.5, stance=0.5, lift=0.07, heel=10, toe=18, ahead=-0.02))
    toy.clip("jump", jump, 0.45, loop=False, rate=60)
    toy.clip("fall", fall, 0.6)
    toy.clip("land", land, 0.5, loop=False, rate=60)
    toy.gait("carry", carry, Gait(4, 0.5, stance=0.34, lift=0.16, kick=0.5, ahead=-0.03))
    toy.clip("carry-idle", carry_idle, 3)
    toy.gait("push", push, Gait(2, 0.6, stance=0.52, lift=0.13, heel=0, toe=38, ahead=-0.58))
    toy.clip("push-idle", push_idle, 1.2)
    toy.clip("cheer", cheer, 2.2, loop=False, rate=60)
