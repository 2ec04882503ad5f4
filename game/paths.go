package game

import (
	"math"
	"slices"

	"tumbler/game/source"
	"tumbler/physics"
)

const mostWaypoints = 64

// paths are the ways that a walker knows.
type paths struct {
	points []Vec3
	metres [][]float32 // by the shortest way from each point to each other
}

// newPaths joins lines of points wherever they share one.
func (p *plan) newPaths(lines [][]Vec3, at source.Place) (ways paths) {
	const same = 0.05 // metres
	var legs [][2]int
	for _, line := range lines {
		before := -1
		for _, point := range line {
			i := slices.IndexFunc(ways.points, func(known Vec3) bool { return known.Sub(point).Len() < same })
			if i < 0 {
				i, ways.points = len(ways.points), append(ways.points, point)
			}
			if len(ways.points) > mostWaypoints {
				p.failf(at, "its route and paths have more than %d different points", mostWaypoints)
				return paths{}
			}
			if before >= 0 {
				legs = append(legs, [2]int{before, i}, [2]int{i, before})
			}
			before = i
		}
	}
	for i := range ways.points {
		ways.metres = append(ways.metres, slices.Repeat([]float32{float32(math.Inf(1))}, len(ways.points)))
		ways.metres[i][i] = 0
	}
	for _, leg := range legs {
		ways.metres[leg[0]][leg[1]] = ways.points[leg[0]].Sub(ways.points[leg[1]]).Len()
	}
	for via := range ways.points { // Floyd and Warshall
		for _, row := range ways.metres {
			for to := range row {
				row[to] = min(row[to], row[via]+ways.metres[via][to])
			}
		}
	}
	if i := slices.IndexFunc(ways.metres[0], func(m float32) bool { return math.IsInf(float64(m), 1) }); i >= 0 {
		p.failf(at.Key("paths"), "no path joins %v to the route; two join where they share a point", ways.points[i])
	}
	return ways
}

// next is where to head now in order to reach a goal, or the nearest place from which that is seen.
func (w *paths) next(g *Game, from, goal Vec3) Vec3 {
	if g.walkable(from, goal) {
		return goal
	}
	const hidden, arrived = 1000, 0.4 // metres
	last := w.best(func(_ int, point Vec3) float32 {
		return point.Sub(goal).Len() + hidden*float32(truth(g.walledOff(point.Add(up), goal.Sub(point))))
	})
	return w.points[w.best(func(i int, point Vec3) float32 {
		away := point.Sub(from).Len()
		// The little extra makes a farther point on the same line the better one.
		return away + 1.01*w.metres[i][last] + hidden*float32(truth(away < arrived && i != last || !g.walkable(from, point)))
	})]
}

func (w *paths) best(cost func(i int, point Vec3) float32) (best int) {
	least := float32(math.Inf(1))
	for i, point := range w.points {
		if c := cost(i, point); c < least {
			best, least = i, c
		}
	}
	return best
}

// walkable tells whether a walker's chest would pass the scenery and the machines in a straight line.
func (g *Game) walkable(from, to Vec3) bool {
	chest, err := g.live.shapes.primitive(physics.Sphere{Radius: 0.25})
	g.note(err)
	hit, err := g.live.world.CastSweep(physics.Sweep{Shape: chest, Pose: standing(from.Add(up.Mul(0.7)), 0), Motion: to.Sub(from)},
		physics.Filter{Ignore: ^(sceneryLayer | machineLayer)})
	g.note(err)
	return hit.Body == 0
}

// floored tells whether there is ground within a stride's height of a point, up or down.
func (g *Game) floored(at Vec3) bool {
	const above, below = 1, 1.2 // metres
	hit := g.cast(physics.Ray{From: at.Add(up.Mul(above)), Motion: up.Mul(-above - below)}, physics.Filter{Ignore: playerLayer | walkerLayer})
	return hit.Body != 0
}
