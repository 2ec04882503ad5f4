package game

import (
	"tumbler/assets/mesh"
	"tumbler/game/source"
	"tumbler/physics"
)

// GrowthKeys say what grows or lies on the ground.
//
// | `kind` | Usual `size` | Is |
// | --- | --- | --- |
// | `tree`, `birch` | `[7, 8, 7]`, `[4.5, 8, 4.5]` | A fractal tree, unlike any other, with a solid trunk |
// | `fir` | `[4, 10, 4]` | Cheap enough for a forest. Its trunk is solid |
// | `shrub` | `[2.4, 1.3, 2.4]` | A trigger, which hides a player from an eagle |
// | `rock` | `[2, 1.5, 1.7]` | Solid, and a third sunk |
// | `flowers`, `toadstools` | `[2, 0.6, 2]`, `[0.7, 0.35, 0.7]` | Only seen |
type GrowthKeys struct {
	// Which it is.
	Kind source.Word `toml:"kind" need:"yes" oneof:"tree birch fir shrub rock flowers toadstools"`
	// Its full extents.
	Size *Vec3 `toml:"size" is:"local" range:"0.1 60"`
}

// PlantKeys is a [[plant]] table.
//
// One plant or rock. It stands on the [terrain](#terrain) if there is one, whatever the height of `at`.
type PlantKeys struct {
	StandKeys
	GrowthKeys
	// Of its leaves, petals or stone.
	Colour Colour `toml:"colour"`
}

func (k PlantKeys) addTo(p *plan, at source.Place) {
	species := speciesOf(k.Kind)
	size := source.Or(k.Size, species.size)
	if p.land != nil {
		k.At[1] = p.land.Height(k.At[0], k.At[2])
		p.planted.Add(spotOf(k.At), size[0]*species.girth)
	}
	species.plant(p, thing{id: k.ID, at: at}, k.frame(), Appearance{Model: species.model, Size: size, Tint: k.Colour})
}

// species is what all of one kind have in common.
type species struct {
	model  string
	size   Vec3
	girth  float32 // the radius that others keep out of, as a share of its width
	sunk   float32 // a share of its height
	unique bool    // no two have the same size, and so the same mesh
	hugs   bool    // it leans with the slope
	solid  func(size Vec3) *solid
	cover  bool
}

func speciesOf(kind source.Word) species {
	trunk := func(size Vec3) *solid { return cylinder(0.04*size[0], size[1]) }
	switch kind {
	case "tree":
		return species{model: "broadleaf", size: Vec3{7, 8, 7}, girth: 0.16, unique: true, solid: trunk}
	case "birch":
		return species{model: "birch", size: Vec3{4.5, 8, 4.5}, girth: 0.2, unique: true, solid: trunk}
	case "fir":
		return species{model: "fir", size: Vec3{4, 10, 4}, girth: 0.35, solid: trunk}
	case "shrub":
		leaves := func(size Vec3) *solid { return cylinder(0.4*size[0], size[1]) }
		return species{model: "thicket", size: Vec3{2.4, 1.3, 2.4}, girth: 0.5, sunk: 0.04, hugs: true, solid: leaves, cover: true}
	case "rock":
		return species{model: "boulder", size: Vec3{2, 1.5, 1.7}, girth: 0.65, sunk: 1.0 / 3, hugs: true, solid: ellipsoid}
	case "flowers":
		return species{model: "wildflowers", size: Vec3{2, 0.6, 2}, girth: 0.3, hugs: true}
	default:
		return species{model: "toadstools", size: Vec3{0.7, 0.35, 0.7}, girth: 0.5, hugs: true}
	}
}

func (s species) plant(p *plan, t thing, foot physics.Pose, look Appearance) {
	if s.hugs && p.land != nil {
		slope := p.land.Normal(foot.Position[0], foot.Position[2], look.Size[0]/2)
		foot.Rotation = Quat{W: 1 + slope[1], V: up.Cross(slope)}.Normalize().Mul(foot.Rotation)
	}
	if s.solid != nil {
		t.solid = s.solid(look.Size)
	}
	t.cover = s.cover
	if s.cover {
		t.body = playerTrigger()
	}
	p.add(t, offset(foot, up.Mul(look.Size[1]*(0.5-s.sunk))), look)
}

// ellipsoid is a hull of points that spiral evenly over one.
func ellipsoid(size Vec3) *solid {
	const goldenAngle = 137.508
	points := make([]Vec3, 40)
	for i := range points {
		down := mesh.Round(180 * (float32(i) + 0.5) / float32(len(points)))
		round := mesh.Round(goldenAngle * float32(i))
		points[i] = Vec3{size[0] * round[0] * down[1], size[1] * down[0], size[2] * round[1] * down[1]}.Mul(0.5)
	}
	return &solid{def: physics.Hull{Points: points}, size: size}
}
