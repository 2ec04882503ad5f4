package prefab

import (
	"iter"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"tumbler/game"
)

// frame is where a copy stands. It is in double precision, so that the end of a long row is true.
type frame struct {
	origin mgl64.Vec3
	turn   mgl64.Mat3
}

func wide(v game.Vec3) mgl64.Vec3 { return mgl64.Vec3{float64(v[0]), float64(v[1]), float64(v[2])} }

// narrow drops the dust that the sine of a half turn leaves.
func narrow(v mgl64.Vec3) (rounded game.Vec3) {
	for i := range v {
		if math.Abs(v[i]) > 1e-9 {
			rounded[i] = float32(v[i])
		}
	}
	return rounded
}

func turned(degrees mgl64.Vec3) mgl64.Mat3 {
	r := degrees.Mul(math.Pi / 180)
	return mgl64.Rotate3DZ(r[2]).Mul3(mgl64.Rotate3DY(r[1])).Mul3(mgl64.Rotate3DX(r[0]))
}

// degreesOf undoes turned. Of the answers it picks one with little Z, so that a yaw stays a yaw.
func degreesOf(m mgl64.Mat3) mgl64.Vec3 {
	var z float64
	if math.Hypot(m.At(0, 0), m.At(1, 0)) > 1e-9 {
		z = math.Atan(m.At(1, 0) / m.At(0, 0))
	}
	m = mgl64.Rotate3DZ(-z).Mul3(m)
	return mgl64.Vec3{math.Atan2(-m.At(1, 2), m.At(1, 1)), math.Atan2(-m.At(2, 0), m.At(0, 0)), z}.Mul(180 / math.Pi)
}

func frameAt(at, turn game.Vec3) frame { return frame{wide(at), turned(wide(turn))} }

func (f frame) point(p mgl64.Vec3) mgl64.Vec3 { return f.origin.Add(f.turn.Mul3x1(p)) }

func (f frame) moved(by mgl64.Vec3) frame { return frame{f.point(by), f.turn} }

func (f frame) then(inner frame) frame { return frame{f.point(inner.origin), f.turn.Mul3(inner.turn)} }

func (f frame) upright() bool { return f.turn.At(1, 1) > 1-1e-9 }

// repeats tells whether the group's copies are numbered, as they are even in a row of one.
func (k *GroupKeys) repeats() bool {
	return k.Row != nil || k.Grid != nil || k.Ring != nil || k.Spots != nil
}

// count is a decimal so that no product of counts can overflow.
func (k *GroupKeys) count() float64 {
	switch {
	case k.Row != nil:
		return float64(k.Row.Count)
	case k.Grid != nil:
		return float64(k.Grid.Count[0]) * float64(k.Grid.Count[1]) * float64(k.Grid.Count[2])
	case k.Ring != nil:
		return float64(k.Ring.Count)
	default:
		return float64(max(len(k.Spots), 1))
	}
}

// frames gives that of each copy, for a group that stands in another.
func (k *GroupKeys) frames(outer frame) iter.Seq2[int, frame] {
	own := outer.then(frameAt(k.At, k.Turn))
	return func(yield func(int, frame) bool) {
		f := own
		for i := range int(k.count()) {
			switch {
			case k.Row != nil && i > 0:
				f = f.then(frameAt(k.Row.Step, k.Row.Turn))
			case k.Grid != nil:
				n, step := k.Grid.Count, wide(k.Grid.Step)
				f = own.moved(mgl64.Vec3{float64(i%n[0]) * step[0], float64(i/n[0]%n[1]) * step[1], float64(i/n[0]/n[1]) * step[2]})
			case k.Ring != nil:
				f = own.then(frame{turn: mgl64.Rotate3DY(2 * math.Pi * float64(i) / k.count())}).moved(mgl64.Vec3{0, 0, -float64(k.Ring.Radius)})
			case k.Spots != nil:
				f = own.moved(wide(k.Spots[i]))
			}
			if !yield(i, f) {
				return
			}
		}
	}
}
