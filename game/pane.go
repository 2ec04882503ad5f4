package game

import (
	"tumbler/game/source"
	"tumbler/physics"
)

const paneThickness = 0.1 // metres

// PaneKeys place something flat, which faces +Z before its `turn`.
type PaneKeys struct {
	// By which joints, scripts and other tables name it.
	ID string `toml:"id" is:"id"`
	// Its centre.
	At Vec3 `toml:"at" need:"yes" is:"point" range:"-100000 100000"`
	// Its width and height. It is 0.1 thick.
	Size [2]float32 `toml:"size" need:"yes" range:"0.1 1000"`
	// About the world's X, then Y, then Z.
	Turn Vec3 `toml:"turn" is:"turn" range:"-36000 36000"`
}

func (k *PaneKeys) add(p *plan, t thing, model string) (physics.Pose, Vec3) {
	pose, size := turned(k.At, k.Turn), Vec3{k.Size[0], k.Size[1], paneThickness}
	t.id, t.solid, t.limpid = k.ID, box(size), true
	p.add(t, pose, Appearance{Model: model, Size: size})
	return pose, size
}

// GlassKeys is a [[glass]] table.
//
// A framed pane, which stops everything but sight.
type GlassKeys struct {
	PaneKeys
}

func (k GlassKeys) addTo(p *plan, at source.Place) {
	material := &MaterialKeys{Opacity: 0.2, Reflectivity: 0.3, Shininess: 300}
	pose, size := k.add(p, thing{at: at, fittings: Fittings{Material: material}}, "glass")
	p.dress(pose, Appearance{Model: "glazing", Size: size})
}

// GrateKeys is a [[grate]] table.
//
// Stops players and lets loose things through, or the reverse. A plaque on it shows which it stops.
// Hands reach through it only where a player could go, and machines pass either kind.
type GrateKeys struct {
	PaneKeys
	// One that passes `things` is rods that hang loose, and one that passes `people` a curtain of beads.
	Passes source.Word `toml:"passes" need:"yes" oneof:"things people"`
}

func (k GrateKeys) addTo(p *plan, at source.Place) {
	model, passes := "grate", thingLayer
	if k.Passes == "people" {
		model, passes = "beads", playerLayer
	}
	k.add(p, thing{at: at, airy: true, body: physics.BodyDef{Ignore: passes | machineLayer | chainLayer}}, model)
}
