package game

import (
	"iter"
	"slices"
)

// journal gathers the events of a tick.
type journal struct {
	events, coming []Event // of the last tick, and of the next
	crowded        int     // how many of the next tick's are of the kinds that come in crowds

	// A list for each entity of its mentions. Those of coming[i] are 2i+1, as A, and 2i+2, and zero ends a list.
	firstMention, nextMention []int32
}

func (j *journal) emit(e Event) { j.coming = append(j.coming, e) }

// announce emits an event that is about no entity.
func (j *journal) announce(kind EventKind) { j.emit(Event{Kind: kind, A: Nothing, B: Nothing}) }

// emitAt emits an event that is about a player alone, where it stands.
func (j *journal) emitAt(kind EventKind, p *Player) {
	j.emit(Event{Kind: kind, A: p.Entity, B: Nothing, Point: p.Position})
}

// emitSome is for ricochets, dents and kills, of which a tick may have thousands, and reports the first few.
func (j *journal) emitSome(e Event) {
	const most = 96
	j.crowded++
	if j.crowded <= most {
		j.emit(e)
	}
}

// turnPage ends a tick.
func (j *journal) turnPage() { j.events, j.coming, j.crowded = j.coming, j.events[:0], 0 }

// index files the events so far under their entities, so that no part need read them all.
func (j *journal) index() {
	clear(j.firstMention)
	mentions := 2*len(j.coming) + 1
	j.nextMention = slices.Grow(j.nextMention[:0], mentions)[:mentions]
	for i, e := range slices.Backward(j.coming) {
		for side, id := range [...]EntityID{e.A, e.B} {
			if mention := int32(2*i + side + 1); id != Nothing {
				j.nextMention[mention], j.firstMention[id] = j.firstMention[id], mention
			}
		}
	}
}

// eventsOf goes through the events of a kind in which players or the physics have involved an entity in this tick.
// It has none of those that parts emit, so the order of the parts does not matter.
func (j *journal) eventsOf(id EntityID, kind EventKind) iter.Seq[Event] {
	return func(yield func(Event) bool) {
		for mention := j.firstMention[id]; mention != 0; mention = j.nextMention[mention] {
			if e := &j.coming[(mention-1)/2]; e.Kind == kind && !yield(*e) {
				return
			}
		}
	}
}

// befell tells whether there is any such event.
func (j *journal) befell(id EntityID, kind EventKind) bool {
	for range j.eventsOf(id, kind) {
		return true
	}
	return false
}

const slowestBlow = 1.2 // metres a second, under which a thing has only been put down

// hardestBlow finds the hardest that an entity has been struck in this tick, with the entity as A.
func (j *journal) hardestBlow(id EntityID) (blow Event) {
	for e := range j.eventsOf(id, Touched) {
		if e.B == id {
			e.A, e.B, e.Normal = e.B, e.A, e.Normal.Mul(-1)
		}
		if e.Impulse > blow.Impulse {
			blow = e
		}
	}
	return blow
}
