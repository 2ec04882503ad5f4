"""Functions of time, which runs from 0 to 1 through a clip."""

from math import cos, exp, floor, sin, tau


def ease(start, end, at):
    share = min(max((at - start) / (end - start), 0), 1)
    return share * share * (3 - 2 * share)


def mix(a, b, share):
    return a + (b - a) * share


def keyed(t, keys):
    """Eases from each value of a {time: value} table to the next."""
    times = list(keys)
    return keys[times[0]] + sum((keys[b] - keys[a]) * ease(a, b, t) for a, b in zip(times, times[1:]))


def during(t, start, end, ramp):
    """Rises to 1 after the start, and is back at 0 by the end."""
    return ease(start, start + ramp, t) - ease(end - ramp, end, t)


def wave(t, times=1, peak=0):
    """Swings between -1 and 1, and is 1 at the time of its peak."""
    return cos(tau * times * (t - peak))


def shudder(t, start, times, decay):
    """Rings after a knock."""
    return sin(tau * times * (t - start)) * exp(-decay * (t - start)) if t > start else 0


def ticking(t, ticks):
    """Goes from 0 to 1 in jerks that overshoot, as an escapement does."""
    whole = floor(t * ticks)
    return (whole + keyed(t * ticks - whole, {0: 0, 0.25: 1.15, 0.45: 1})) / ticks
