package game

import (
	"tumbler/game/source"
)

// PropKeys is a [[prop]] table.
//
// Dressing that nothing collides with. It needs a `look` and a `size`, or else a `model`.
type PropKeys struct {
	// By which other tables name it; with a `count`, the first.
	ID string `toml:"id" is:"id"`
	LookKeys
	ModelKeys
	MountKeys
	// Its full extents.
	Size Vec3 `toml:"size" is:"local" range:"0.001 100000"`
	// Its centre.
	At Vec3 `toml:"at" is:"point" range:"-100000 100000"`
	// About the world's X, then Y, then Z.
	Turn Vec3 `toml:"turn" is:"turn" range:"-36000 36000"`
	// Spins it about its own Z, in degrees a second.
	Turning float32 `toml:"turning" range:"-3600 3600"`
	// A prop that `points` turns its -Z into the wind. One that `spins` has its `turning` in a wind of 5 m/s, and
	// goes faster or slower with that.
	Wind source.Word `toml:"wind" oneof:"points spins"`
	// While it is on, whatever can glow in its look does.
	Signal source.Word `toml:"signal" is:"signal"`
	// Repeats it. A [group](prefabs.md) can do more.
	Count int `toml:"count" range:"1 100" default:"1"`
	// From each repeat to the next.
	Step Vec3 `toml:"step" is:"step" range:"-100000 100000"`
}

func (k PropKeys) addTo(p *plan, at source.Place) {
	if at.Has("model") {
		p.onlyKeys(at, "a prop with a model, which has a scale instead,", nil, nil, "size")
	} else {
		p.onlyKeys(at, "a prop", []string{"size", "look"}, nil)
	}
	t := thing{id: k.ID, at: at, fittings: k.fittings(p, at, &k.ModelKeys)}
	look := Appearance{Model: k.look(at), Size: k.Size, Tint: k.Colour, Turning: k.Turning}
	t.fittings.Wind = k.Wind
	lit := &Wire{First: EntityID(len(p.things)), Signal: p.hears(k.Signal, at, "signal")}
	for i := 0; i < k.Count && k.Look != "none"; i++ {
		pose := turned(k.At.Add(k.Step.Mul(float32(i))), k.Turn)
		k.mount(p, at, p.add(t, pose, look))
		t.id = "" // it names the first
	}
	lit.Last = EntityID(len(p.things)) - 1
	if lit.Signal != noSignal {
		p.addBodiless("", at, lit)
	}
}

// hangs tells whether it is something that a plain wall would otherwise be drawn with.
func (k PropKeys) hangs() bool { return k.Look == "window" || k.Look == "banner" }
