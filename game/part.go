package game

import (
	"iter"
	"reflect"

	"tumbler/game/source"
)

// Part is the behaviour and state of one machine. Each kind is a pointer to a struct of plain
// values, in a file of its own with its keys, and has a line in Tables.
type Part interface {
	// tick runs after the physics. It reads the signals as the last tick left them.
	tick(g *Game)
	// readings lists what scripts can ask of it, each with a comment for the reference.
	readings(g *Game) readings
}

// addPart lets the id of a part's main entity stand for the part too.
func (p *plan) addPart(main EntityID, part Part) { p.addMachine(p.things[main].id, -1, part) }

// addMachine lets an id, which an entity or a joint has claimed, stand for a part and its joint.
func (p *plan) addMachine(id string, joint int, part Part) {
	index, kind := len(p.start.Parts), reflect.TypeOf(part)
	if n, ok := p.names[source.Fold(id)]; ok {
		n.part, n.joint = index, joint
		p.names[source.Fold(id)] = n
	}
	p.start.Parts, p.kinds[kind] = append(p.start.Parts, part), append(p.kinds[kind], index)
}

// addBodiless gives an id to a part that has no entity and no joint.
func (p *plan) addBodiless(id string, at source.Place, part Part) {
	p.addMachine(p.name(id, named{at, Nothing, -1, -1}), -1, part)
}

// countOf is how many parts of a kind a level has.
func countOf[T Part](p *plan) int { return len(p.kinds[reflect.TypeFor[T]()]) }

// nthOf is one of a state's parts of a kind, or nil if it has too few.
func nthOf[T Part](p *plan, s *State, n int) (part T) {
	if indices := p.kinds[reflect.TypeFor[T]()]; n < len(indices) {
		part = s.Parts[indices[n]].(T)
	}
	return part
}

// partsOf goes through a state's parts of a kind, in the order in which they were added.
func partsOf[T Part](p *plan, s *State) iter.Seq[T] {
	return func(yield func(T) bool) {
		for _, index := range p.kinds[reflect.TypeFor[T]()] {
			if !yield(s.Parts[index].(T)) {
				return
			}
		}
	}
}

// glow eases an entity's light on or off.
func (g *Game) glow(id EntityID, on bool) {
	const perTick = 0.125
	look := &g.state.Entities[id].Look
	if on {
		look.Glow = min(look.Glow+perTick, 1)
	} else {
		look.Glow = max(look.Glow-perTick, 0)
	}
}

// run is a stretch of one of the plan's lists, since a part can hold no list of its own.
type run struct{ From, To int }

// addRun puts items on the end of a list.
func addRun[T any](list *[]T, items []T) run {
	*list = append(*list, items...)
	return run{len(*list) - len(items), len(*list)}
}

func runIn[T any](list []T, r run) []T { return list[r.From:r.To] }
