package game

import (
	"slices"

	"tumbler/physics"
)

const (
	// MostFood is what a belly holds.
	MostFood = 30
	// SprayCost is in carrots.
	SprayCost = 3

	sprintTicks = 2 * TicksPerSecond // on one breath, and on one carrot
	restTicks   = 4 * TicksPerSecond // in which a whole breath comes back
	sprayTicks  = 45                 // for which a skunk stands on its hands
	stenchTicks = 2 * TicksPerSecond // for which its cloud then works, from the start of that
	craveTicks  = 15                 // for which a press of use is kept, once a player is free to eat
)

// Deed is what keeps a player from doing as it is told. Each names the clip that shows it.
type Deed string

// The deeds.
const (
	Eating   Deed = "eat"
	Spraying Deed = "spray"
	Sleeping Deed = "sleep"
	Dangling Deed = "dangle" // from an eagle
)

// Vitals are a player's belly and breath, and what it is busy with.
type Vitals struct {
	Food, Fat    int // carrots in its belly, and those of the days before
	Gain, Gained int // the last change to Food, and when, as State.Time has it
	Craving      int // ticks for which a press of use is still kept
	Run          int // ticks of sprint that no carrot has paid for yet
	Spent        int // ticks of rest that it needs
	Winded       bool
	Hidden       bool
	Beset        bool // by something that its spray would reach

	Deed   Deed
	Began  int  // as State.Time has it
	Regard Vec3 // that it turns to for that
	Stench int  // ticks for which its spray still works
}

// Breath is the share of a whole sprint that is left.
func (v *Vitals) Breath() float32 { return 1 - float32(v.Spent)/restTicks }

// girth is how many times as wide it is as when it was hungry.
func (v *Vitals) girth() float32 {
	const perCarrot, perFat, widest = 0.042, 0.011, 2.1
	return min(1+perCarrot*float32(v.Food)+perFat*float32(v.Fat), widest)
}

func (g *Game) beginDeed(p *Player, deed Deed, regard Vec3) {
	p.Deed, p.Began, p.Regard = deed, g.state.Time, regard
}

// gain puts carrots in a player's belly, or takes them out.
func (g *Game) gain(p *Player, carrots int) {
	carrots = min(carrots, MostFood-p.Food)
	p.Food, p.Gain, p.Gained = p.Food+carrots, carrots, g.state.Time
}

// crave keeps a press of use through a jump, a meal or a spray, and refuses it if no food is then in reach.
func (g *Game) crave(p *Player, pressed bool) {
	switch {
	case p.Deed == Sleeping || p.Deed == Dangling:
		p.Craving = 0
	case pressed:
		p.Craving = craveTicks
	case p.Craving > 0 && p.Deed == "" && p.Grounded:
		p.Craving--
		if p.Craving == 0 {
			g.remind("Nothing to eat within reach", TicksPerSecond)
		}
	}
}

// sprints tells whether a player who tries to can, and takes the price from an animal.
func (g *Game) sprints(p *Player, tries bool) bool {
	if !g.plan.physique.Animal {
		return tries
	}
	if !tries || p.Winded {
		p.Spent = max(p.Spent-1, 0)
		p.Winded = p.Winded && p.Spent > 0
		return false
	}
	p.Spent = min(p.Spent+restTicks/sprintTicks, restTicks)
	if p.Spent == restTicks {
		p.Winded = true
		g.emitAt(Winded, p)
	}
	p.Run = (p.Run + 1) % sprintTicks
	if p.Run == 0 && p.Food > 0 {
		g.gain(p, -1)
		g.emitAt(Burned, p)
	}
	return true
}

// spray may cut a meal short, which begins again after it. The skunk turns its tail to the threat, if there is one.
func (g *Game) spray(p *Player) {
	if p.Deed != "" && p.Deed != Eating {
		return
	}
	if p.Food < SprayCost {
		g.emitAt(Fizzled, p)
		g.notify("A spray takes three carrots")
		return
	}
	away := p.Aim.Direction()
	if g.state.Threat.Alarm != Calm {
		away = p.Position.Sub(g.state.Threat.At)
	}
	g.crave(p, p.Deed == Eating)
	g.gain(p, -SprayCost)
	p.Stench = stenchTicks
	g.beginDeed(p, Spraying, p.Position.Add(away))
	g.emitAt(Sprayed, p)
}

// shuffle is the walk of a player who is busy: up to its meal, or into its bed.
func (g *Game) shuffle(p *Player) Vec3 {
	const muzzle, briskness = 0.55, 12 // metres; metres a second for each that is left
	way := physics.Flat(p.Regard.Sub(p.Position))
	switch p.Deed {
	case Eating:
		way = way.Sub(physics.Unit(way).Mul(muzzle))
	case Sleeping:
	default:
		return Vec3{}
	}
	return physics.Limit(way.Mul(briskness), g.plan.physique.Walk)
}

// Cover tells whether an entity is a trigger in which a player is hidden.
func (g *Game) Cover(id EntityID) bool { return g.plan.thing(id).cover }

// updateVitals follows the parts' ticks. It notes whether a player is hidden, and shows how it does.
func (g *Game) updateVitals(p *Player) {
	const swelling = 0.004 // metres a tick
	i := slices.IndexFunc(g.state.Visits, func(v Visit) bool { return v.Visitor == p.Entity && g.Cover(v.Trigger) })
	if i >= 0 && !p.Hidden && !g.atHome(p) {
		g.emit(Event{Kind: Hid, A: p.Entity, B: g.state.Visits[i].Trigger, Point: p.Position})
	}
	p.Hidden, p.Stench = i >= 0, max(p.Stench-1, 0)
	if p.Deed == Spraying && g.state.Time-p.Began >= sprayTicks {
		p.Deed = ""
	}
	if look := &g.state.Entities[p.Entity].Look; g.plan.physique.Animal {
		look.Text = string(p.Deed)
		if p.Deed == "" && p.Hidden && !g.atHome(p) {
			look.Text = "hide"
		}
		look.Size[0] = approach(look.Size[0], look.Size[2]*p.girth(), swelling)
	}
}
