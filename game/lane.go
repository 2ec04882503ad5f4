package game

import "slices"

// Lane is what a timeline shows of one player in a level with echoes: the run that a person is making, or that
// an echo repeats.
type Lane struct {
	Ticks int    // of an echo's track; zero for a person, and for an echo that is yet to be made
	Seat  int    // whose run that was
	Sum   uint64 // of the track, which is no part of the state, so that the hash covers it all the same
	Marks
	Retracing
}

// Retracing is how far an echo has come along its track.
type Retracing struct {
	Cursor int  // the tick of the track that it plays next, which is behind Time if it has been held up
	Waited int  // ticks for which that has stood still
	Shift  Vec3 // by which it stands farther on than its track, since what it pushed gave way
	Ended  bool // it has come to the end, and stands still
	Faded  int  // ticks since it began to fade away, if it has
}

// MostMarks is how many a lane keeps.
const MostMarks = 32

// Marks are a run's deeds, earliest first.
type Marks struct {
	Count int
	List  [MostMarks]Mark
}

// Mark is one deed.
type Mark struct {
	Tick int32
	Feat Feat
}

// Feat is a kind of deed.
type Feat uint8

// The feats. Zero is none.
const (
	Jumps Feat = iota + 1
	Takes
	Drops
	Throws
	Works
)

// Made lists them.
func (m *Marks) Made() []Mark { return m.List[:min(max(m.Count, 0), MostMarks)] }

// add makes room, if it must, at the cost of the earliest jump, or else of the earliest deed.
func (m *Marks) add(tick int, feat Feat) {
	if m.Count == MostMarks {
		spare := slices.IndexFunc(m.List[:], func(mark Mark) bool { return mark.Feat == Jumps })
		if spare < 0 && feat == Jumps {
			return
		}
		spare = max(spare, 0)
		copy(m.List[spare:], m.List[spare+1:])
		m.Count--
	}
	m.List[m.Count] = Mark{int32(tick), feat}
	m.Count++
}

func featOf(kind EventKind) Feat {
	switch kind {
	case Jumped:
		return Jumps
	case Took:
		return Takes
	case Dropped:
		return Drops
	case Threw:
		return Throws
	case Worked:
		return Works
	default:
		return 0
	}
}
