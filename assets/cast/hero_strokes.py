"""How the hero swims. The water is at its chest, 1.4 m above its origin."""

from biped import arm
from curves import wave
from face import blink
from hero_clips import wind
from hero_leaps import airborne
from pose import SIDES


def tread(p, t):
    """Sculls with both arms, and pedals."""
    p.move("hips", z=0.06 + 0.025 * wave(t, 2))
    p.turn("hips", pitch=-8, roll=2 * wave(t))
    p.face("chest", pitch=-6)
    p.face("head", pitch=8, roll=-2 * wave(t, peak=0.1))
    for side in SIDES:
        u = t - side.lag
        airborne(p, side, 0.14 * wave(u), 0.36 + 0.1 * wave(u, peak=-0.25), -35 + 15 * wave(u, peak=0.1))
        arm(p, side, swing=28 + 22 * wave(t, 2), spread=62 - 10 * wave(t, 2), bend=35 + 20 * wave(t, 2, 0.08), wrist=18 * wave(t, 2, 0.15))
    blink(p, t, 0.3)
    wind(p, t)


def swim(p, t):
    """A crawl with its head up, over a flutter of the legs."""
    p.move("hips", y=-0.3, z=0.36 + 0.02 * wave(t, 2))
    p.turn("hips", pitch=-62, yaw=10 * wave(t))
    p.face("chest", pitch=-52, roll=10 * wave(t, peak=0.25))
    p.face("head", pitch=4, roll=4 * wave(t, peak=0.3))
    for side in SIDES:
        u = t - side.lag
        airborne(p, side, -0.88, 0.86 + 0.11 * wave(u, 3), -125 + 18 * wave(u, 3, 0.06))
        arm(p, side, swing=95 + 62 * wave(u), spread=24 - 20 * wave(u, peak=0.25), bend=38 - 30 * wave(u, peak=0.1), wrist=15)
    wind(p, t)


def add_strokes(toy):
    toy.clip("tread", tread, 1.8)
    toy.clip("swim", swim, 1.4)
