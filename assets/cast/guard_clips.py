"""How the guard moves: pompously, and a little late."""

from mathutils import Vector

from biped import arm, gape, stand, stride, swing_arm
from curves import during, keyed, mix, shudder, wave
from face import blink, narrow_eyes
from gait import Gait
from pose import LEFT, RIGHT, SIDES


def light_the_way(p, raised=0, bob=0):
    arm(p, LEFT, swing=mix(14, 92, raised) + bob, spread=2, bend=mix(72, 42, raised) + bob, wrist=mix(0, -25, raised))
    p.face("lantern")


def fist_on_hip(p):
    p.reach("hand.r", p.world("chest") @ Vector((0.4, 0.02, 0.08)), (1, -0.5, 0.2))
    p.turn("hand.r", roll=25)


def frown(p, share, bristle=0):
    """A negative share is surprise."""
    for side in SIDES:
        p.turn(side("brow"), roll=-side.x * 14 * share)
        p.move(side("brow"), z=-0.012 * share)
        p.turn(side("whisker"), roll=-side.x * 14 * bristle)


def idle(p, t):
    """Nods off, and wakes with a start."""
    doze = keyed(t, {0.2: 0, 0.42: 0.55, 0.47: 0.4, 0.68: 1, 0.71: -0.3, 0.82: -0.2, 0.92: 0})
    start, breath = shudder(t, 0.69, 9, 26), wave(t, 3)
    p.move("hips", y=0.03 * doze, z=-0.02 - 0.025 * doze + 0.004 * breath)
    p.face("chest", pitch=4 - 9 * doze + 1.2 * breath, roll=1.5 * wave(t))
    p.face("head", pitch=3 - 19 * doze, roll=5 * doze, yaw=keyed(t, {0.73: 0, 0.77: 24, 0.81: 24, 0.85: -20, 0.89: -20, 0.96: 0}))
    p.turn("hat", pitch=-7 * max(doze, 0))
    p.move("hat", z=0.07 * abs(start))
    narrow_eyes(p, min(1.3 * doze, 1))
    frown(p, min(3 * doze, 0), bristle=0.4 * doze * wave(t, 6) + start)
    stand(p)
    fist_on_hip(p)
    light_the_way(p, bob=-11 * doze)


def walk(p, t, gait):
    stride(p, t, gait, drop=0.045, bounce=0.022, lean=-5, twist=7, sway=0.035)
    swing_arm(p, RIGHT, t, swing=38, bend=22, spread=10)
    light_the_way(p, raised=0.25, bob=4 * wave(t, 2, 0.2))
    p.turn("hat", roll=2.5 * wave(t, peak=0.45))
    frown(p, 0.4, bristle=0.4 * wave(t, 2, 0.45))


def run(p, t, gait):
    stride(p, t, gait, drop=0.06, bounce=0.035, lean=13, twist=10, sway=0.025, knees=0.3)
    swing_arm(p, RIGHT, t, swing=55, bend=70, spread=20)
    light_the_way(p, raised=0.7, bob=5 * wave(t, 2, 0.25))
    p.move("hat", z=0.015 + 0.015 * wave(t, 2, 0.5))
    frown(p, 1, bristle=wave(t, 2, 0.45))
    gape(p, 0.6)


def look_round(p, t):
    """The eyes lead, then the head, and last the belly and the lantern."""
    looks = {0.08: 0, 0.22: 1, 0.4: 1.05, 0.58: -1, 0.76: -1.05, 0.92: 0}
    raised, peer = during(t, 0.02, 0.98, 0.14), during(t, 0.2, 0.46, 0.07) + during(t, 0.56, 0.82, 0.07)
    turn = keyed(t - 0.03, looks)
    p.move("hips", x=-0.045 * turn, z=-0.02 - 0.03 * raised - 0.02 * peer)
    p.turn("hips", yaw=16 * turn)
    p.face("chest", pitch=4 - 6 * raised - 10 * peer, yaw=42 * turn)
    p.face("head", pitch=3 - 3 * peer, yaw=68 * keyed(t, looks))
    p.move("gaze", x=-0.012 * (keyed(t + 0.05, looks) - 0.5 * turn))
    blink(p, t, 0.47, 0.85)
    narrow_eyes(p, 0.4 * peer)
    frown(p, peer, bristle=0.4 * peer * wave(t, 14))
    stand(p)
    fist_on_hip(p)
    light_the_way(p, raised)


def catch(p, t):
    """Rears up with his arms wide, stamps forward, and hugs whoever is there."""
    rear, lunge = keyed(t, {0: 0, 0.22: 1, 0.3: 1, 0.42: 0}), keyed(t, {0.28: 0, 0.44: 1.1, 0.58: 1})
    hug, gloat = keyed(t, {0.38: 0, 0.48: 1.08, 0.56: 1}), keyed(t, {0.62: 0, 0.85: 1})
    p.move("hips", x=0.04 * rear, y=-0.05 * rear + 0.2 * lunge - 0.06 * gloat, z=-0.025 - 0.11 * lunge + 0.05 * gloat)
    p.turn("hips", pitch=-8 * lunge)
    p.face("chest", pitch=4 + 12 * rear - 27 * lunge + 26 * gloat, roll=4 * shudder(t, 0.62, 4, 5))
    p.face("head", pitch=3 + 6 * rear - 8 * lunge + 12 * gloat)
    p.move("hat", z=0.12 * during(t, 0.06, 0.36, 0.15))
    p.turn("hat", pitch=-9 * hug + 9 * gloat - 9 * shudder(t, 0.46, 5, 8))
    p.plant("foot.r", x=0.03, yaw=-12, pitch=-18 * lunge)
    p.plant("foot.l", x=-0.03, yaw=12, y=keyed(t, {0.14: 0, 0.4: 0.4}), lift=keyed(t, {0.08: 0, 0.28: 0.22, 0.42: 0}))
    for side in SIDES:
        hand = Vector((0.43, 0.16, 0.05)).lerp(Vector((0.7, 0.05, 0.6)), rear) + Vector((0.12, 0.22, 0.3)) * lunge
        hand += Vector((-0.36, 0, -0.03 + 0.04 * side.x)) * hug
        p.reach(side("hand"), p.world("chest") @ (hand * Vector((side.x, 1, 1))), (side.x, -0.4, -0.4))
        p.turn(side("hand"), pitch=35 * hug)
    p.face("lantern")
    narrow_eyes(p, -0.3 * rear + 0.35 * gloat)
    frown(p, lunge - rear, bristle=rear + gloat)
    gape(p, during(t, 0.05, 0.55, 0.15))


def add_clips(toy):
    toy.clip("idle", idle, 6)
    toy.gait("walk", walk, Gait(1.1, 1, stance=0.55, lift=0.16, heel=24, toe=26, ahead=-0.02))
    toy.gait("run", run, Gait(3.2, 0.56, stance=0.34, lift=0.2, kick=0.5, toe=30, ahead=-0.04))
    toy.clip("look-round", look_round, 5)
    toy.clip("catch", catch, 1.5, loop=False, rate=60)
