package kit

import (
	"math"
	"math/rand/v2"
	"testing"

	"tumbler/assets/mesh"
)

// eachTree visits seeded trees of both habits, from 4 to 14 m.
func eachTree(visit func(*skeleton)) {
	dice := rand.New(rand.NewPCG(1, 2))
	for range 30 {
		height := 4 + 10*dice.Float32()
		for _, h := range [...]habit{broadleafHabit, birchHabit} {
			width := height * (0.5 + 0.5*dice.Float32())
			visit(Order{Size: vec3{width, height, width}}.job().grow(h))
		}
	}
}

func TestEveryForkHasThreeBranchesThatCarryOnItsSway(t *testing.T) {
	eachTree(func(s *skeleton) {
		if len(s.boughs) != 1+3+9+27+81 || len(s.clumps) != 81 {
			t.Fatalf("a tree of %v has %d boughs and %d clumps", s.Size, len(s.boughs), len(s.clumps))
		}
		for _, parent := range s.boughs {
			children := 0
			for _, child := range s.boughs {
				if child.from == parent.to {
					if children++; child.swayAt(0) != parent.swayAt(1) || child.radius >= parent.girthAt(1) {
						t.Fatalf("%+v does not carry on from %+v", child, parent)
					}
				}
			}
			if twig := parent.generation == forks; twig && children != 0 || !twig && children != 3 {
				t.Fatalf("%+v has %d branches", parent, children)
			}
		}
	})
}

func TestSwayGrowsExponentiallyFromTrunkToTwig(t *testing.T) {
	s := Order{Size: vec3{7, 8, 7}}.job().grow(broadleafHabit)
	var gains [forks + 1]float32
	for _, b := range s.boughs {
		var m mesh.Mesh
		s.drawBough(&m, &b, tube{4, 3})
		gains[b.generation] = m.Vertices[len(m.Vertices)-1].Sway - m.Vertices[0].Sway
		if b.generation == 0 && m.Vertices[0].Sway != 0 || b.generation == forks && m.Vertices[len(m.Vertices)-1].Sway != s.sway {
			t.Fatalf("%+v does not start still at the ground, or end with the sway of its leaves", b)
		}
	}
	for i, gain := range gains[1:] {
		if ratio := float64(gain / gains[i]); !(math.Abs(ratio-swayGrowth) < 1e-3) {
			t.Errorf("the generations add %v to the sway", gains)
		}
	}
}

func TestATrunkKeepsWithinItsCollider(t *testing.T) {
	eachTree(func(s *skeleton) {
		var m mesh.Mesh
		s.drawBough(&m, &s.boughs[0], tube{10, 12})
		var deepest float32
		for _, v := range m.Vertices {
			height, out := v.Position[1]+s.y/2, vec2{v.Position[0], v.Position[2]}.Len()
			if deepest = min(deepest, height); height < 2 && out > 0.04*s.x {
				t.Fatalf("at %v m, the trunk of a tree of %v is %v from its middle", height, s.Size, out)
			}
		}
		if fork := s.boughs[0].to[1] + s.y/2; deepest > -0.499 || fork < 2 {
			t.Fatalf("the trunk of a tree of %v runs from %v to %v", s.Size, deepest, fork)
		}
	})
}

func TestNoTwoTreesAreAlike(t *testing.T) {
	var grown []*skeleton
	for i := range 200 {
		s := Order{Size: vec3{7, 8 + 0.002*float32(i), 7}}.job().grow(broadleafHabit)
		for _, other := range grown {
			var apart float32
			for k, c := range s.clumps {
				apart += shrunk(c.centre, s.Size).Sub(shrunk(other.clumps[k].centre, other.Size)).Len() / float32(len(s.clumps))
			}
			if apart < 0.05 {
				t.Fatalf("the twigs of trees of %v and %v are only %v of their size apart", s.Size, other.Size, apart)
			}
		}
		grown = append(grown, s)
	}
}
