package game

import (
	"math"

	"tumbler/game/source"
	"tumbler/physics"
)

const (
	carrotHeight = 0.8 // metres, leaves and all
	foodReach    = 1.1 // metres from its middle to a player's side
	mealTicks    = 54
)

// FoodKeys is a [[food]] table.
//
// A carrot to eat, or many. It is a trigger: a player who is in it presses use, and eats for 0.9 s. What a
// player has eaten circles above it, up to 30. A [`den`](#den) makes food grow again each night.
type FoodKeys struct {
	// By which scripts name it; of many, the first.
	ID string `toml:"id" is:"id"`
	// Where it grows. It is lifted onto the terrain, if it is under that.
	At *Vec3 `toml:"at" is:"point" range:"-100000 100000"`
	// In place of `at`, where on the terrain many grow.
	Scatter *SpreadKeys `toml:"scatter"`
	// How many carrots it counts as. One of more is golden.
	Worth int `toml:"worth" range:"1 30" default:"1"`
	// What must first be pushed over: a `log` that lies on it, or a dead branch with a `nest` that holds it. Both need level ground.
	Cache source.Word `toml:"cache" oneof:"log nest"`
	// Turns a log from lying along X.
	Yaw float32 `toml:"yaw" is:"yaw" range:"-360 360"`
}

// Food is one carrot.
type Food struct {
	Root, Carrot EntityID // its trigger, and what is seen of it
	Worth        int
	Cache        Cache
	Eater        int     // the player who is at it, or negative
	Ripe         bool    // it has not been eaten, and has grown again
	Luck         float32 // up to 1, which picks the lean days on which it grows; with none it always does
}

func (k FoodKeys) addTo(p *plan, at source.Place) {
	var spots []Vec3
	switch {
	case k.Scatter != nil:
		p.onlyKeys(at, "food that is scattered", nil, nil, "at", "cache")
		spots = p.spread(*k.Scatter, at.Key("scatter"))
	case k.At != nil:
		spots = []Vec3{p.grounded(*k.At)}
	default:
		p.failf(at, "food needs the key at, or else scatter")
	}
	if k.Cache != "log" {
		p.onlyKeys(at, "food that is under no log", nil, nil, "yaw")
	}
	p.addWreaths()
	for i, spot := range spots {
		k.plant(p, at, standing(spot, k.Yaw), float32(i)/float32(len(spots)))
		k.ID = ""
	}
}

func (k *FoodKeys) plant(p *plan, at source.Place, ground physics.Pose, luck float32) {
	const showing = 0.13 // metres from the ground to its middle, which leaves only its shoulders bare
	food := &Food{Worth: k.Worth, Eater: -1, Ripe: true, Luck: luck}
	look := Appearance{Model: "carrot", Size: Vec3{carrotHeight, carrotHeight, carrotHeight}}
	if k.Worth > 1 {
		look.Model, look.Size, look.Glow = "golden-carrot", look.Size.Mul(1.2), 1
	}
	pose := offset(ground, up.Mul(showing))
	pose.Rotation = aboutY(3600 * luck).Mul(aboutX(9))
	food.Cache, pose = p.cache(k.Cache, at, ground, pose)
	food.Root = p.add(thing{
		id: k.ID, at: at, solid: &solid{def: physics.Sphere{Radius: foodReach}, size: look.Size},
		body: playerTrigger(),
	}, pose, Appearance{})
	food.Carrot = p.dress(pose, look)
	p.addPart(food.Root, food)
}

// edible tells whether a player who came to it now could eat it.
func (f *Food) edible() bool { return f.Ripe && !f.Cache.Shut && f.Eater < 0 }

func (f *Food) tick(g *Game) {
	if f.Ripe && f.Eater < 0 {
		f.Cache.tick(g, f)
	}
	if f.Eater >= 0 {
		f.feed(g, &g.state.Players[f.Eater])
	}
	for _, v := range g.visits(f.Root) {
		if i := g.PlayerOf(v.Visitor); f.edible() {
			f.tempt(g, i)
		}
	}
}

// tempt offers it to a player who is not busy with anything nearer, and starts the meal of one who wants it.
func (f *Food) tempt(g *Game, player int) {
	p, at := &g.state.Players[player], g.state.Entities[f.Carrot].Position
	rival := p.Focus != Nothing && p.Refusal != TooFar && g.state.Entities[p.Focus].Position.Sub(p.Position).Len() < at.Sub(p.Position).Len()
	switch {
	case rival || p.Deed != "" || p.Grip.Held != Nothing || p.Working || !g.state.InPlay():
	case p.Food >= MostFood:
		g.remind("Not one more bite would fit", 0)
	case (p.Buttons&Use != 0 || p.Craving > 0) && p.Grounded:
		f.Eater, p.Focus, p.Verb, p.Craving = player, Nothing, 0, 0
		g.beginDeed(p, Eating, at)
		g.emit(Event{Kind: Bit, A: p.Entity, B: f.Root, Point: at})
	default:
		p.Focus, p.Verb, p.Refusal = f.Carrot, Eat, 0
	}
}

// feed tugs it out of the ground, and into a mouth. A meal that is cut short leaves it as it was.
func (f *Food) feed(g *Game, p *Player) {
	const tugging, lift = 0.45, 0.45 // of the meal; metres
	carrot, root := &g.state.Entities[f.Carrot], g.state.Entities[f.Root].Pose
	carrot.Pose, carrot.Look.Size = root, g.plan.start.Entities[f.Carrot].Look.Size
	share := float32(g.state.Time-p.Began) / mealTicks
	switch gone := (share - tugging) / (1 - tugging); {
	case p.Deed != Eating:
		f.Eater = -1
	case share < tugging:
		carrot.Rotation = aboutZ(12 * float32(math.Sin(float64(share)*42))).Mul(root.Rotation)
	case share < 1:
		way := physics.Flat(root.Position.Sub(p.Position))
		carrot.Position = root.Position.Add(up.Mul(lift * min(6*gone, 1) * (1 - gone/2))).Sub(way.Mul(0.2 * gone))
		carrot.Rotation = towards(way).Mul(aboutX(-75 * min(5*gone, 1)))
		carrot.Look.Size = carrot.Look.Size.Mul(1 - float32(int(4*gone))/4) // in four bites
	default:
		f.Eater, f.Ripe, carrot.Look = -1, false, Appearance{}
		p.Deed = ""
		g.gain(p, f.Worth)
		g.emit(Event{Kind: Ate, A: p.Entity, B: f.Root, Point: root.Position})
	}
}

func (f *Food) move(g *Game, to physics.Pose) {
	g.place(f.Root, physics.BodyState{Pose: to})
	g.state.Entities[f.Carrot].Pose = to
}

// regrow puts it back as it began, if the day has plenty enough. Each day has other gaps.
func (f *Food) regrow(g *Game, day int, plenty float32) {
	const shift = 0.618 // so that no two days' gaps are alike
	start := g.plan.start.Entities
	f.move(g, start[f.Root].Pose)
	f.Cache.reset(g)
	_, luck := math.Modf(float64(f.Luck) + shift*float64(day))
	f.Ripe = f.Luck == 0 || float32(luck) < plenty
	g.state.Entities[f.Carrot].Look = start[f.Carrot].Look
	if !f.Ripe {
		g.state.Entities[f.Carrot].Look = Appearance{}
	}
}

func (f *Food) readings(*Game) readings {
	return readings{
		"ripe":   truth(f.Ripe),       // Whether it is there to be eaten.
		"cached": truth(f.Cache.Shut), // Whether it is still under its log, or in its nest.
	}
}
