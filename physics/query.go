package physics

// CastRay finds the first body on a ray. A ray does not hit a convex shape that it starts inside.
func (w *World) CastRay(ray Ray, filter Filter) (Hit, error) {
	var hit [1]Hit
	err := w.CastRays([]Ray{ray}, filter, hit[:])
	return hit[0], err
}

// CastRays casts many rays in one call; hits[i] answers rays[i].
func (w *World) CastRays(rays []Ray, filter Filter, hits []Hit) error {
	return w.shim.CastRays(filter, rays, hits)
}

// CastSweep finds the first body in a sliding shape's way. What it would only graze, by under a
// millimetre, does not stop it, so it can slide along or away from what it starts against.
func (w *World) CastSweep(sweep Sweep, filter Filter) (Hit, error) {
	var hit [1]Hit
	err := w.CastSweeps([]Sweep{sweep}, filter, hit[:])
	return hit[0], err
}

// CastSweeps casts many sweeps in one call; hits[i] answers sweeps[i].
func (w *World) CastSweeps(sweeps []Sweep, filter Filter, hits []Hit) error {
	return w.shim.CastSweeps(filter, sweeps, hits)
}

// FindOverlap lists the bodies that a probe's exact shape reaches, into reuse if it has the room.
func (w *World) FindOverlap(probe Probe, filter Filter, reuse []Overlap) ([]Overlap, error) {
	return w.FindOverlaps([]Probe{probe}, filter, reuse)
}

// FindOverlaps answers many probes in one call, in their order.
func (w *World) FindOverlaps(probes []Probe, filter Filter, reuse []Overlap) ([]Overlap, error) {
	return w.shim.FindOverlaps(filter, probes, reuse)
}
