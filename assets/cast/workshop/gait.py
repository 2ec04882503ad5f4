"""Where a foot is through a stride."""

from math import pi, sin
from typing import NamedTuple

from curves import ease, keyed


class Gait(NamedTuple):
    pace: float  # metres a second
    seconds: float  # for a stride
    stance: float  # the share of that for which a foot is down
    lift: float
    kick: float = 0  # from 0 to 1, how early in the swing the foot is highest
    heel: float = 15  # degrees that the toe is up as it lands
    toe: float = 35  # and down as it leaves
    ahead: float = 0  # where the middle of the stance is

    def step(self, pose, foot, phase, **placing):
        """The foot lands at phase 0, and then goes back at exactly the pace."""
        phase %= 1
        stride = self.pace * self.seconds
        swing = max(phase - self.stance, 0) / (1 - self.stance)
        # Over the ground the foot eases from one print to the next, so it lands and leaves at rest.
        # In a run that alone would trail it out of the leg's reach, hence the share of even motion.
        even = 0.5 * self.kick
        travelled = even * swing + (1 - even) * ease(0, 1, swing)
        y = self.ahead + stride * (self.stance / 2 - phase + travelled)
        lift = self.lift * sin(pi * (swing + 0.6 * self.kick * swing * (1 - swing)))
        pitch = keyed(
            phase,
            {
                0: self.heel,
                0.3 * self.stance: 0,
                0.45 * self.stance: 0,
                self.stance + 0.25 * (1 - self.stance): -self.toe * (1.3 + self.kick),
                0.94: self.heel,
            },
        )
        pose.plant(foot, y=y, lift=lift, pitch=pitch, **placing)
