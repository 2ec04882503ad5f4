package game

import (
	"tumbler/game/source"
	"tumbler/physics"
)

// PropKeys is a [[prop]] table: dressing that nothing collides with.
type PropKeys struct {
	ID string `toml:"id"`
	LookKeys
	ModelKeys
	MountKeys
	Size    Vec3    `toml:"size" range:"0.001 100000"`
	At      Vec3    `toml:"at" range:"-100000 100000"`
	Turn    Vec3    `toml:"turn" range:"-36000 36000"`
	Turning float32 `toml:"turning" range:"-3600 3600"`
	Count   int     `toml:"count" range:"1 100"`
	Step    Vec3    `toml:"step" range:"-100000 100000"`
}

func (k PropKeys) addTo(p *plan, at source.Place) {
	if at.Has("model") {
		p.onlyKeys(at, "a prop with a model, which has a scale instead,", nil, nil, "size")
	} else {
		p.onlyKeys(at, "a prop", []string{"size", "look"}, nil)
	}
	t := thing{id: k.ID, at: at, fittings: k.fittings(p, at, &k.ModelKeys)}
	look := Appearance{Model: k.look(at), Size: k.Size, Tint: k.Colour, Turning: k.Turning}
	for i := 0; i < max(k.Count, 1) && k.Look != "none"; i++ {
		pose := physics.Pose{Position: k.At.Add(k.Step.Mul(float32(i))), Rotation: turned(k.Turn)}
		k.mount(p, at, p.add(t, physics.BodyState{Pose: pose}, look))
		t.id = "" // it names the first
	}
}
