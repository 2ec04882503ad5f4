"""How the hero leaves the ground, and comes back to it."""

from biped import arm, gape, stand
from curves import during, ease, keyed, mix, shudder, wave
from face import blink, narrow_eyes
from hero_clips import wind
from pose import LEFT, RIGHT, SIDES
from shapes import rotation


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


def add_leaps(toy):
    toy.clip("jump", jump, 0.45, loop=False, rate=60)
    toy.clip("fall", fall, 0.6)
    toy.clip("land", land, 0.5, loop=False, rate=60)
    toy.clip("cheer", cheer, 2.2, loop=False, rate=60)
