// Package swarm flies tens of thousands of swarmers at their quarry, and finds what strikes them. It
// uses every core, and gives the same bits on any number. docs/swarm.md has the design.
package swarm

import "github.com/go-gl/mathgl/mgl32"

// Vec3 is a point or a vector.
type Vec3 = mgl32.Vec3

const (
	// Spacing is the distance within which two swarmers push each other apart, in metres.
	Spacing = 0.7
	// Fastest is the most metres a second that any flies at, however it is pushed.
	Fastest = 24
)

// Swarmer is one flyer. It has no padding, so a list of them is hashed as one block of memory.
type Swarmer struct {
	Position Vec3
	Velocity Vec3   // at which it came there in the last tick
	Serial   uint32 // is its own for life, as its place in the list is not
	Breed    Breed
	Life     uint16 // hits that it can still take
}

// Breed is a kind of swarmer.
type Breed uint16

// The breeds.
const (
	Mite   Breed = iota // slow, and comes in throngs
	Wasp                // fast, and turns wide
	Beetle              // slower still, tough, and flies to where its quarry is going
)

// Traits are what a breed is like.
type Traits struct {
	Radius  float32 // metres, at most half of Spacing
	Speed   float32 // metres a second, of the fastest of them
	Agility float32 // the share of its error in velocity that it corrects in a second
	Cunning float32 // the most seconds by which it leads its quarry
	Zeal    float32 // the share of its steering that it keeps in a throng
	Life    uint16
}

var breeds = [...]Traits{
	Mite:   {Radius: 0.24, Speed: 6.5, Agility: 1.6, Cunning: 1.6, Zeal: 0.03, Life: 1},
	Wasp:   {Radius: 0.28, Speed: 12.5, Agility: 1.5, Cunning: 0.7, Zeal: 0.8, Life: 1},
	Beetle: {Radius: Spacing / 2, Speed: 6, Agility: 2.4, Cunning: 3, Zeal: 0.3, Life: 4},
}

// Traits are the breed's.
func (b Breed) Traits() Traits { return breeds[b] }

// Hatch makes one of the breed.
func (b Breed) Hatch(serial uint32, position, velocity Vec3) Swarmer {
	return Swarmer{position, velocity, serial, b, breeds[b].Life}
}

// Quarry is an upright capsule that swarmers fly at. One with no radius cannot be stung.
type Quarry struct {
	Centre, Velocity Vec3
	Height, Radius   float32
	Ward             float32 // metres from its centre within which they are thrown back
}

// Chase is what the swarm goes by in one tick.
type Chase struct {
	Tick     int
	Seconds  float32  // that the tick lasts
	Pace     float32  // multiplies the speed of every breed
	Floor    float32  // the height that they keep above
	Quarries []Quarry // at least one; each swarmer takes the nearest
}

// Dart is a ball that moves evenly through the tick, and wounds the first swarmer in its way.
type Dart struct {
	From, Motion Vec3
	Radius       float32
	Punch        uint16 // the most life that it takes
}

// Strike is a dart's meeting with a swarmer.
type Strike struct {
	Dart     int
	Fraction float32 // of the tick
	Wound    uint16
	Swarmer  Swarmer // as that left it
}

// Sting is a swarmer's meeting with a quarry, which is the end of the swarmer.
type Sting struct {
	Quarry  int
	Swarmer Swarmer
}

// Report is how a tick went. The next one reuses its lists.
type Report struct {
	Survivors []Swarmer
	Stings    []Sting
	Strikes   []Strike // in the order of the darts
}
