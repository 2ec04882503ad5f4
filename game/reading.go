package game

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/game/source"
)

// readings are by quantity. The comment beside each goes into docs/levels.md.
type readings = map[string]float64

// Read measures something by name, such as "crate.y", in the units of a level file.
// What has been removed reads NaN.
func (g *Game) Read(name string) (float64, error) {
	dot := strings.LastIndex(name, ".")
	if dot < 0 {
		return 0, fmt.Errorf("the reading %.64q needs an id and a quantity, as in \"crate.y\"", name)
	}
	id, quantity := source.Fold(name[:dot]), source.Fold(name[dot+1:])
	all, err := g.readAll(id)
	if err != nil {
		return 0, err
	}
	value, known := all[quantity]
	if !known {
		return 0, fmt.Errorf("%s has no reading %.64q%s", id, quantity, source.Suggest(quantity, slices.Sorted(maps.Keys(all))))
	}
	if g.replicated && !slices.Contains(seenReadings(), quantity) {
		return 0, fmt.Errorf("only the server knows %s.%s; a client has these readings: %s", id, quantity, strings.Join(seenReadings(), ", "))
	}
	return value, g.takeError()
}

func (g *Game) readAll(id string) (readings, error) {
	if id == "world" {
		return g.readWorld(), nil
	}
	n, err := g.lookUp(id)
	if err != nil {
		return nil, err
	}
	all := readings{}
	if n.joint >= 0 {
		all = g.readJoint(n.joint)
	}
	if n.entity != Nothing {
		maps.Copy(all, g.readEntity(n.entity))
	}
	if n.part >= 0 {
		maps.Copy(all, g.state.Parts[n.part].readings(g))
	}
	return all, nil
}

// seenReadings are those that a replica has.
func seenReadings() []string {
	return []string{"x", "y", "z", "tilt", "grounded", "crouched", "holding", "swimming", "position", "time", "clock", "rewinding"}
}

func truth(b bool) float64 {
	if b {
		return 1
	}
	return 0
}

func (g *Game) readEntity(id EntityID) readings {
	e := &g.state.Entities[id]
	all := readBody(e)
	if g.plan.isTrigger(id) {
		maps.Copy(all, g.readTrigger(id))
	}
	if i := g.PlayerOf(id); i >= 0 {
		maps.Copy(all, readPlayer(&g.state.Players[i]))
		if i >= g.plan.seats {
			maps.Copy(all, g.readEcho(&g.state.Lanes[i]))
		}
	}
	for quantity := range all {
		if e.Gone {
			all[quantity] = math.NaN()
		}
	}
	return all
}

func readBody(e *Entity) readings {
	at, v, w := e.Position, e.Velocity, e.Spin.Mul(mgl32.RadToDeg(1))
	_, lean := Bearing(e.Rotation.Rotate(up))
	return readings{
		"x": float64(at[0]), "y": float64(at[1]), "z": float64(at[2]), // Where it is.
		"vx": float64(v[0]), "vy": float64(v[1]), "vz": float64(v[2]), "speed": float64(v.Len()), // Its velocity.
		"wx": float64(w[0]), "wy": float64(w[1]), "wz": float64(w[2]), "spin": float64(w.Len()), // Its spin, in degrees a second.
		"tilt":   90 - lean,       // Degrees from upright.
		"asleep": truth(e.Asleep), // Whether it has come to rest.
	}
}

func (g *Game) readTrigger(id EntityID) readings {
	return readings{
		"count":  float64(len(g.visits(id))),           // Of what is in it.
		"enters": float64(g.state.Entities[id].Enters), // How often something has come in.
	}
}

func readPlayer(p *Player) readings {
	return readings{
		"grounded": truth(p.Grounded), "crouched": truth(p.Crouched), "holding": truth(p.Grip.Held != Nothing), // Whether it is.
		"swimming": truth(p.Swimming),                                                             // Whether it is out of its depth.
		"glasses":  truth(p.Eyewear == GlassesOn),                                                 // Whether it wears them.
		"offered":  truth(p.Focus != Nothing && p.Refusal == 0),                                   // Whether it is prompted to take, work or eat something.
		"health":   float64(p.Vigour.Health),                                                      // What it has left.
		"food":     float64(p.Food),                                                               // Carrots in its belly.
		"eating":   truth(p.Deed == Eating), "hidden": truth(p.Hidden), "winded": truth(p.Winded), // Whether it is.
		"breath": float64(p.Breath()), // The share of a skunk's sprint that is left.
	}
}

func (g *Game) readEcho(lane *Lane) readings {
	behind := max(min(g.state.Time, lane.Ticks-1)-lane.Cursor, 0)
	return readings{
		"ended":  truth(lane.Ended),             // Whether it has come to the end of its track, and stands still.
		"behind": float64(behind) * TickSeconds, // Seconds by which it has been held up.
	}
}

// JointID is a joint's id in the level, if it has one.
func (g *Game) JointID(joint int) string { return g.plan.joints[joint].id }

// JointPosition is in degrees or metres.
func (g *Game) JointPosition(joint int) float32 {
	return g.state.Joints[joint].Position / jointUnit(g.plan.joints[joint].def.Kind)
}

func (g *Game) readJoint(joint int) readings {
	j, unit := &g.state.Joints[joint], jointUnit(g.plan.joints[joint].def.Kind)
	return readings{
		"position": float64(g.JointPosition(joint)), "speed": float64(j.Speed / unit), // In degrees or metres, and those a second.
		"force": float64(j.Force), "torque": float64(j.Torque), // The load on it.
		"broken": truth(j.Broken), // Whether it has given way.
	}
}

// readWorld sums over the dynamic bodies.
func (g *Game) readWorld() readings {
	var p, l Vec3
	var awake float64
	for _, id := range g.plan.dynamic {
		if g.live.bodies[id] != 0 {
			b := g.bodyInfo(id)
			p = p.Add(b.Velocity.Mul(b.Mass))
			l = l.Add(b.Centre.Cross(b.Velocity.Mul(b.Mass))).Add(b.Inertia.Mul3x1(b.Spin))
			awake += truth(!b.Asleep)
		}
	}
	energy, err := g.live.world.Energy()
	g.note(err)
	return readings{
		"time":      float64(g.state.Time) * TickSeconds,                     // Seconds since the attempt began, less those that were rewound.
		"clock":     float64(g.state.Clock) * TickSeconds,                    // Seconds that count for the record and the time limit.
		"rewinding": truth(g.state.Rewinding.On),                             // Whether the level is running backwards.
		"rewinds":   float64(g.state.Rewinds),                                // How often a player has rewound it.
		"echoes":    float64(g.state.EchoesMade()),                           // How many have been made.
		"retries":   float64(g.state.Retries),                                // How often the players have gone back to a checkpoint.
		"falls":     float64(g.state.Falls),                                  // How often it has rewound by itself, after a fall.
		"hour":      float64(g.state.Weather.Hour),                           // Of the day, from 0 to 24.
		"wind":      float64(g.state.Weather.Wind.Len()),                     // Its mean speed.
		"awake":     awake,                                                   // How many bodies are.
		"energy":    energy,                                                  // Joules.
		"px":        float64(p[0]), "py": float64(p[1]), "pz": float64(p[2]), // Momentum.
		"lx": float64(l[0]), "ly": float64(l[1]), "lz": float64(l[2]), // Angular momentum about the origin.
	}
}
