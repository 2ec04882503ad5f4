"""How the skunk moves."""

from curves import during, keyed, shudder, wave
from face import blink, narrow_eyes
from gait import Gait
from pose import SIDES

ELBOW, KNEE = (0, -1, 0), (0, 1, 0)


def stand(p):
    for side in SIDES:
        p.plant(side("foot"), bend=KNEE)
        p.plant(side("hand"), bend=ELBOW)


def sprawl(p):
    for side in SIDES:
        p.plant(side("foot"), x=side.x * 0.03, y=0.035, yaw=-side.x * 25, bend=(side.x, 1, 1))
        p.plant(side("hand"), y=0.085, yaw=side.x * 20, bend=(side.x, -0.5, 0))


def curl_tail(p, *pitches, wag=0):
    """From the root; negative is forward over the back."""
    for bone, pitch in zip(("tail", "tail.mid", "tail.tip"), pitches):
        p.turn(bone, pitch=pitch, roll=wag)


def flatten_ears(p, share):
    for side in SIDES:
        p.turn(side("ear"), pitch=45 * share, roll=side.x * 25 * share)


def idle(p, t):
    sniff = during(t, 0.1, 0.42, 0.07)
    look = keyed(t, {0.45: 0, 0.52: 1, 0.64: 1, 0.72: -0.8, 0.86: -0.8, 0.95: 0})
    p.move("hips", z=-0.004 + 0.002 * wave(t, 3))
    p.turn("hips", roll=2 * wave(t, 2))
    p.turn("chest", pitch=5 * sniff, yaw=6 * look)
    p.face("head", pitch=24 * sniff + 1.5 * sniff * wave(t, 18), roll=-15 * look, yaw=26 * look)
    p.move("nose", z=0.003 * sniff * wave(t, 18))
    p.turn("ear.l", roll=-30 * shudder(t, 0.55, 14, 30))
    blink(p, t, 0.44, 0.67)
    curl_tail(p, 3 * wave(t), 0, 4 * wave(t, peak=0.2), wag=6 * wave(t, 2, 0.1))
    stand(p)


def walk(p, t, gait):
    """A waddling trot: each forepaw goes with the far hind foot."""
    p.move("hips", z=-0.011 - 0.004 * wave(t, 2, 0.2))
    p.turn("hips", roll=6 * wave(t, peak=0.25), yaw=-7 * wave(t))
    p.face("chest", roll=-4 * wave(t, peak=0.25), yaw=6 * wave(t))
    p.face("head", pitch=3 - 3 * wave(t, 2, 0.32), roll=3 * wave(t, peak=0.4))
    curl_tail(p, 6, 0, 0, wag=-3 * wave(t, peak=0.3))
    flatten_ears(p, 0.15 * wave(t, 2, 0.4))
    for side in SIDES:
        gait.step(p, side("foot"), t - side.lag, bend=KNEE)
        gait.step(p, side("hand"), t - side.lag + 0.5, bend=ELBOW)


def run(p, t, gait):
    """A bound: the hind feet land at 0, it flies stretched, and the forepaws land at a half."""
    stretch = wave(t, peak=0.36)
    p.move("hips", y=-0.008 * stretch, z=-0.004 - 0.022 * wave(t, peak=0.08) - 0.01 * wave(t, 2, 0.1))
    p.turn("hips", pitch=17 * wave(t, peak=0.08))
    p.move("chest", y=0.012 * stretch)
    p.face("chest", pitch=-2 + 14 * wave(t, peak=0.14))
    p.face("head", pitch=7 * wave(t, peak=0.26))
    curl_tail(p, 30 - 14 * wave(t, peak=0.08), 8, -24)
    flatten_ears(p, 0.8 + 0.3 * wave(t, peak=0.4))
    for side in SIDES:
        gait.step(p, side("foot"), t - 0.1 * side.lag, bend=KNEE)
        gait.step(p, side("hand"), t - 0.5 - 0.1 * side.lag, bend=ELBOW)


def eat(p, t):
    """Takes hold, tugs until it gives, and chews happily."""
    down, tug, chew = (
        keyed(t, {0: 0, 0.14: 1, 0.38: 1, 0.46: -0.35, 0.6: 0}),
        during(t, 0.16, 0.5, 0.17),
        during(t, 0.48, 1, 0.08),
    )
    p.move("hips", y=0.008 * down - 0.03 * tug, z=-0.006)
    p.turn("hips", pitch=-13 * down, yaw=5 * tug * wave(t, 7))
    p.turn("chest", pitch=-12 * down)
    p.face("head", pitch=-48 * down + chew * (7 + 3 * wave(t, 8)), roll=12 * tug * wave(t, 7) + 7 * chew * wave(t, 2))
    p.turn("mouth", pitch=-28 * during(t, 0.02, 0.18, 0.08) - 11 * chew * (1 + wave(t, 8)))
    p.scale("head", x=1 + 0.04 * chew * (1 - wave(t, 8)))
    narrow_eyes(p, min(1.6 * tug, 1) + during(t, 0.72, 0.86, 0.05))
    flatten_ears(p, tug)
    curl_tail(p, 8 * down, 0, 0, wag=8 * chew * wave(t, 4))
    stand(p)


def spray(p, t):
    """Gathers itself, kicks up on to its forepaws, and lets fly."""
    gather, up = during(t, 0, 0.26, 0.13), keyed(t, {0.16: 0, 0.32: 1.08, 0.4: 1, 0.68: 1, 0.84: 0})
    puff, settle = shudder(t, 0.36, 9, 7), during(t, 0.8, 1, 0.08)
    p.move("hips", y=0.042 * up - 0.014 * gather + 0.008 * puff, z=-0.004 - 0.025 * (gather + 0.7 * settle) + 0.082 * up)
    p.turn("hips", pitch=-48 * up, roll=5 * puff)
    p.face("chest", pitch=-26 * up)
    p.face("head", pitch=-10 * gather + 4 * up, yaw=28 * up, roll=-10 * up)
    curl_tail(p, 22 * gather + 20 * up, -10 * up, -50 * up, wag=7 * puff)
    p.scale("tail.mid", *[1 + 0.2 * during(t, 0.3, 0.75, 0.08)] * 3)
    narrow_eyes(p, 0.4 * gather + 0.9 * during(t, 0.3, 0.62, 0.06))
    flatten_ears(p, up)
    for side in SIDES:
        p.plant(side("hand"), bend=ELBOW)
        p.plant(
            side("foot"),
            x=side.x * 0.04 * up**2,
            y=-0.025 * up**2,
            lift=(0.13 + 0.02 * side.x * puff) * up,
            pitch=-70 * up,
            bend=KNEE,
        )


def hide(p, t):
    """Lies flat under its tail with its chin on its paws, trembling, and now and then peeps."""
    peep = during(t, 0.45, 0.85, 0.08)
    shiver = (1 - peep) * wave(t, 21)
    p.move("hips", x=0.0012 * shiver, z=-0.062)
    p.move("head", y=-0.018, z=-0.036 + 0.018 * peep)
    p.face("head", pitch=-20 + 22 * peep, yaw=peep * 16 * wave(t, 3, 0.56))
    p.move("tail", y=0.03, z=0.02)
    curl_tail(p, -56 + 8 * peep, -34, -78, wag=0.8 * shiver)
    narrow_eyes(p, 1 - 1.1 * peep)
    flatten_ears(p, 1.2 - peep)
    sprawl(p)


def jump(p, t):
    """Stretched out, with its paws before and behind."""
    flutter = wave(t, 2)
    p.move("hips", z=0.02)
    p.turn("hips", pitch=8)
    p.face("head", pitch=6)
    curl_tail(p, 34, 6, -14, wag=3 * flutter)
    flatten_ears(p, 0.7 + 0.2 * flutter)
    for side in SIDES:
        p.plant(side("foot"), y=-0.07, lift=0.045, pitch=-60, bend=KNEE)
        p.plant(side("hand"), y=0.06, lift=0.07 + 0.005 * side.x * flutter, pitch=-20, bend=ELBOW)


def dangle(p, t):
    """Held by the scruff, wide-eyed, and running on air."""
    p.move("hips", y=0.03, z=0.05)
    p.turn("hips", pitch=32, roll=7 * wave(t))
    p.face("head", pitch=8, yaw=24 * wave(t, peak=0.2))
    p.turn("mouth", pitch=-26)
    curl_tail(p, 38, 10, 4, wag=10 * wave(t, peak=0.3))
    flatten_ears(p, 1.1)
    for side in SIDES:
        kick, rise = wave(t, 3, side.lag / 3), wave(t, 3, side.lag / 3 + 0.08)
        p.plant(side("foot"), y=0.06 + 0.04 * kick, lift=0.075 + 0.015 * rise, pitch=-30, bend=KNEE)
        p.plant(side("hand"), y=0.06 - 0.03 * kick, lift=0.16 + 0.015 * rise, pitch=-30, bend=ELBOW)


def sleep(p, t):
    """Its cheek on its paws and its tail for a blanket, breathing slowly."""
    breath = wave(t)
    p.move("hips", z=-0.06 + 0.002 * breath)
    p.move("head", y=-0.014, z=-0.026 + 0.003 * breath)
    p.face("head", pitch=-8 + 2 * breath, roll=16, yaw=12)
    p.turn("mouth", pitch=-4 - 4 * breath)
    p.move("tail", y=0.02, z=0.02)
    curl_tail(p, -40 + 3 * breath, -28, -60, wag=-9)
    narrow_eyes(p, 1)
    flatten_ears(p, 0.6)
    p.turn("ear.l", roll=-25 * shudder(t, 0.6, 12, 30))
    sprawl(p)


def add_clips(toy):
    toy.clip("idle", idle, 4)
    toy.gait("walk", walk, Gait(0.6, 0.4, stance=0.5, lift=0.028, heel=10), rate=120)
    toy.gait("run", run, Gait(2.2, 1 / 3, stance=0.2, lift=0.055, kick=1, heel=10, ahead=-0.01), rate=120)
    toy.clip("eat", eat, 1.5, rate=60)
    toy.clip("spray", spray, 1.3, loop=False, rate=60)
    toy.clip("hide", hide, 3, rate=40)
    toy.clip("jump", jump, 0.6)
    toy.clip("dangle", dangle, 0.9, rate=40)
    toy.clip("sleep", sleep, 3.4)
