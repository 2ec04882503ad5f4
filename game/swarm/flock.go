package swarm

import "slices"

const (
	flightShare share = 512
	dartShare   share = 64
	// A swarm smaller than this is flown in less time than it takes to wake another thread for it.
	worthSharing = 4096
)

// Flock flies a swarm. It keeps only working memory between ticks, so what a tick gives depends on
// nothing but what it is given. Close it to end its goroutines.
type Flock struct {
	crew  crew
	hands int // that help with this tick
	grid  grid
	jobs  struct{ tally, deal, file, fly, seek func(int) } // made once, as a method value allocates

	chase  Chase
	squads [squads]squad
	flown  []Swarmer // the next state of each of grid.sorted
	stung  []bool    // whether any did, of each share of those
	knots  []knot    // likewise
	darts  []Dart
	marks  []mark // of each dart
	dead   []int32
	report Report
}

// NewFlock makes one that works on so many threads, and allocates nothing for up to so many swarmers and darts.
func NewFlock(threads, swarmers, darts int) *Flock {
	f := &Flock{
		stung: make([]bool, flightShare.tasks(swarmers)), knots: make([]knot, flightShare.tasks(swarmers)),
		marks: make([]mark, darts), dead: make([]int32, swarmers),
		report: Report{Stings: make([]Sting, 0, flightShare), Strikes: make([]Strike, darts)},
	}
	f.jobs.tally, f.jobs.deal, f.jobs.file, f.jobs.fly, f.jobs.seek = f.grid.tally, f.grid.deal, f.grid.file, f.fly, f.seek
	f.grid.lay(swarmers)
	if swarmers < worthSharing {
		threads = 1
	}
	f.crew.hire(threads - 1)
	return f
}

// Close ends the flock's goroutines.
func (f *Flock) Close() { f.crew.dismiss() }

// Start begins a tick. The swarmers and the quarries are the flock's until [Flock.Finish], and
// meanwhile the caller is free to work out the darts.
func (f *Flock) Start(swarmers []Swarmer, chase Chase) {
	f.chase, f.flown, f.hands = chase, swarmers, len(swarmers)/worthSharing
	f.grid.unsorted = swarmers
	f.grid.lay(len(swarmers))
	f.do(f.jobs.tally, sortShare.tasks(len(swarmers)))
	f.grid.allot()
	f.do(f.jobs.deal, sortShare.tasks(len(swarmers)))
	f.do(f.jobs.file, f.grid.bins())

	f.drill()
	f.stung = resized(f.stung, flightShare.tasks(len(swarmers)))
	f.knots = resized(f.knots, len(f.stung))
	f.crew.start(f.jobs.fly, len(f.stung), f.hands)
}

// Finish ends the tick. Swarmers sting first, and then each dart in turn strikes one that still lives.
// The survivors are in the memory that Start was given, in another order.
func (f *Flock) Finish(darts []Dart) *Report {
	f.crew.finish()
	f.dead = f.dead[:0]
	f.gatherStings()

	f.darts, f.marks = darts, resized(f.marks, len(darts))
	f.do(f.jobs.seek, dartShare.tasks(len(darts)))
	f.strike()

	slices.Sort(f.dead)
	alive := f.flown
	for _, i := range slices.Backward(f.dead) {
		last := len(alive) - 1
		alive[i], alive = alive[last], alive[:last]
	}
	f.report.Survivors = alive
	return &f.report
}

func (f *Flock) do(task func(int), tasks int) {
	f.crew.start(task, tasks, f.hands)
	f.crew.finish()
}

func (f *Flock) gatherStings() {
	f.report.Stings = f.report.Stings[:0]
	for task, stung := range f.stung {
		from, to := flightShare.of(task, len(f.flown))
		for i := from; stung && i < to; i++ {
			if s := &f.flown[i]; s.Life == 0 {
				f.report.Stings = append(f.report.Stings, Sting{f.nearest(&f.grid.sorted[i].Position), *s})
				f.dead = append(f.dead, int32(i))
			}
		}
	}
}
