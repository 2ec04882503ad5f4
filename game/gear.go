package game

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/game/source"
	"tumbler/physics"
)

const (
	toothRadius   = 0.025 // metres of a gear's radius for each of its teeth
	gearThickness = 0.14
	mostGears     = 64 // each has a joint to every axle
)

// GearKeys is a [[gear]] table.
//
// A loose gear, which a player can put on any `[[axle]]` and take off again. Its radius is 0.025 for
// each tooth, and two mesh when their axles are as far apart as their radii together, within 0.02.
// A level may have 64.
type GearKeys struct {
	// By which joints, scripts and other tables name it.
	ID string `toml:"id" is:"id"`
	// Its centre, as it lies flat. If that is an axle's, it starts on the axle.
	At Vec3 `toml:"at" need:"yes" is:"point" range:"-100000 100000"`
	// About the world's X, then Y, then Z.
	Turn Vec3 `toml:"turn" is:"turn" range:"-36000 36000"`
	// How many it has.
	Teeth int `toml:"teeth" need:"yes" range:"6 96"`
	// Its own.
	Mass float32 `toml:"mass" range:"0.1 100000" default:"8"`
	// Its paint.
	Colour Colour `toml:"colour"`
}

// looseGear is what the axles need to know of a gear.
type looseGear struct {
	entity EntityID
	teeth  int
}

func (l looseGear) radius() float32 { return float32(l.teeth) * toothRadius }

func (k GearKeys) addTo(p *plan, at source.Place) {
	p.atMost(at, len(p.gears), mostGears, "gears")
	gear := looseGear{teeth: k.Teeth}
	across := 2 * gear.radius()
	// It is solid only to the roots of its teeth, or two in mesh would rub.
	t := thing{id: k.ID, at: at, solid: cylinder(gear.radius()-toothRadius, gearThickness), takeable: true}
	t.body = physics.BodyDef{Mass: k.Mass, Layer: thingLayer, Material: &physics.Material{Friction: 0.6, Rolling: 0.3}}
	gear.entity = p.add(t, turned(k.At, k.Turn),
		Appearance{Model: "gear", Size: Vec3{across, gearThickness, across}, Tint: k.Colour, Text: kilograms(k.Mass)})
	p.gears = append(p.gears, gear)
}

// interleaved is the rotation nearest to its own at which a gear's teeth fall between those of
// another. Each turns about its own Y, and has a tooth along its own X.
func interleaved(pose physics.Pose, teeth int, other physics.Pose, otherTeeth int) Quat {
	phase := func(own, neighbour physics.Pose, teeth int) float64 {
		way := own.Local(neighbour.Position)
		return float64(teeth) * math.Atan2(float64(-way[2]), float64(way[0]))
	}
	off := math.Remainder(phase(pose, other, teeth)+phase(other, pose, otherTeeth)-math.Pi, 2*math.Pi)
	return pose.Rotation.Mul(mgl32.QuatRotate(float32(off)/float32(teeth), up))
}
