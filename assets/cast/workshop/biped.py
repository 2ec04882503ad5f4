"""What the hero and the guard have in common."""

from curves import wave
from pose import SIDES
from shapes import ball, tube


def add_hands(toy, finish, size):
    """Mittens, with the palms facing in."""
    wrist = toy.bones["hand.r"].joint
    mitten = tube((0, 0, 0, 0.5), (0.1, 0, -0.75, 0.92), (0, 0, -1.5, 0.9), (-0.4, 0, -2, 0.6), flat=0.62, across=(0, 1, 0))
    thumb = tube((-0.1, 0.4, -0.5, 0.38), (-0.4, 1.05, -0.9, 0.34), (-0.55, 1.2, -1.3, 0.27), sides=6)
    for shape in mitten, thumb:
        toy.pair(shape.scaled(size, size, size).turned(roll=-15).at(*wrist), finish, "hand.r")


def add_gape(toy, head, finish, up):
    """An open mouth, which hides inside the head until it is scaled up."""
    centre = head.point(0, up, -0.012)
    toy.limb("head", {"gape": centre})
    toy.add(ball(0.011, 0.005, 0.009).turned(pitch=up).at(*centre), finish, "gape")


def gape(pose, share):
    pose.scale("gape", *[1 + 4 * share] * 3)


def arm(pose, side, swing=0, spread=0, bend=0, wrist=0):
    pose.turn(side("arm"), pitch=swing, roll=-side.x * spread)
    pose.turn(side("forearm"), pitch=bend)
    pose.turn(side("hand"), pitch=wrist)


def stand(pose, apart=0.03, y=0, stagger=0, knees=0.25, **placing):
    """Plants both feet, with the toes turned out. Call it once the hips are placed."""
    for side in SIDES:
        pose.plant(
            side("foot"), x=side.x * apart, y=y - side.x * stagger, yaw=-side.x * 12, bend=(side.x * knees, 1, 0.3), **placing
        )


def stride(pose, t, gait, drop, bounce, lean=0, twist=8, sway=0.015, back=0, apart=0, knees=0.1):
    """Moves the legs, hips and chest. The hips are lowest as a foot takes the weight, the shoulders
    turn against them, and the head follows a little late."""
    loaded = gait.stance * (0.45 if gait.stance < 0.5 else 0.15)
    shift = wave(t, peak=gait.stance / 2)
    pose.move("hips", x=-sway * shift, y=-back, z=-drop - bounce * wave(t, 2, loaded))
    pose.turn("hips", pitch=-0.6 * lean, roll=3 * shift, yaw=-twist * wave(t, peak=-0.05))
    pose.face("chest", pitch=-lean - 60 * bounce * wave(t, 2, loaded + 0.06), roll=-130 * sway * shift, yaw=twist * wave(t))
    pose.face("head", pitch=-0.1 * lean - 50 * bounce * wave(t, 2, loaded + 0.13), roll=-2 * shift, yaw=0.2 * twist * wave(t))
    for side in SIDES:
        gait.step(pose, side("foot"), t - side.lag, x=side.x * apart, bend=(side.x * knees, 1, 0.3))


def swing_arm(pose, side, t, swing, bend, spread=0, ahead=0):
    """Against the leg on its side, each joint later than the last."""
    t -= side.lag
    arm(
        pose,
        side,
        ahead - swing * wave(t, peak=-0.04),
        spread,
        bend - 0.4 * swing * wave(t, peak=0.05),
        -0.3 * swing * wave(t, peak=0.16),
    )
