package game

import (
	"slices"

	"tumbler/game/source"
)

// OrderKeys is an [[order]] table.
//
// Has a [dispenser](#dispenser) give out the next of some things each time that a signal comes on. Once all are out
// it calls them back in turn, from wherever they are but a player's hands or an axle.
type OrderKeys struct {
	// By which scripts read it.
	ID string `toml:"id" is:"id"`
	// The dispenser.
	From string `toml:"from" need:"yes" is:"reference"`
	// That asks for one.
	Signal source.Word `toml:"signal" need:"yes" is:"signal"`
	// Loose bodies that the dispenser looks after.
	Things []string `toml:"things" need:"yes" is:"reference"`
	// True: they are nowhere until they are first asked for.
	Stored bool `toml:"stored"`
}

// Order fetches things through a dispenser.
type Order struct {
	Dispenser, Signal int // a part, and a signal
	Things            run // of plan.watched
	Heard, Wanted     bool
	Next, Filled      int
}

func (k OrderKeys) addTo(p *plan, at source.Place) {
	dispenser, index := partNamed[*Dispenser](p, "dispenser", k.From, at.Key("from"))
	p.needThings(at, k.Things)
	var things []EntityID
	for _, name := range k.Things {
		switch id := p.body(name, at.Key("things")); {
		case p.err != nil:
		case !slices.Contains(runIn(p.watched, dispenser.Things), id):
			p.failf(at.Key("things"), "%q is not one of the things that %q looks after", name, k.From)
		case k.Stored && len(p.things[id].joints) > 0:
			p.failf(at.Key("things"), "%q has a joint or fits an axle, so it cannot be stored", name)
		default:
			things = append(things, id)
			p.start.Entities[id].Gone = p.start.Entities[id].Gone || k.Stored
		}
	}
	p.addBodiless(k.ID, at, &Order{Dispenser: index, Signal: p.hears(k.Signal, at, "signal"), Things: p.watch(at, things)})
}

func (p *plan) needThings(at source.Place, things []string) {
	if len(things) == 0 {
		p.failf(at.Key("things"), "things is empty; it must name at least one")
	}
}

func (o *Order) tick(g *Game) {
	o.Wanted = g.rises(o.Signal, &o.Heard) || o.Wanted
	if !o.Wanted {
		return
	}
	things := runIn(g.plan.watched, o.Things)
	for range things {
		if id := things[o.Next]; !g.inUse(id) {
			if g.state.Parts[o.Dispenser].(*Dispenser).give(g, id) { // else it waits for clear air
				o.Wanted, o.Next, o.Filled = false, (o.Next+1)%len(things), o.Filled+1
				g.notify("One has come out, under the chute")
			}
			return
		}
		o.Next = (o.Next + 1) % len(things)
	}
	o.Wanted = false
	g.notify("All of those are in use")
}

// Stored tells whether an entity was nowhere at the start.
func (g *Game) Stored(id EntityID) bool { return g.plan.start.Entities[id].Gone }

func (o *Order) readings(*Game) readings {
	return readings{
		"filled": float64(o.Filled), // How many things it has fetched.
	}
}
