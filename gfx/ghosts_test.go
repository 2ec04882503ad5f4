package gfx_test

import (
	"testing"

	"tumbler/gfx"
)

func ghostly(in gfx.Instance) gfx.Instance {
	in.Ghostly = true
	return in
}

func TestAGhostIsOneClearSkinWithTransparencyOnOrOff(t *testing.T) {
	s := newStudio(t)
	outer, inner := ghostly(box(all(1), vec3{0, 0, -3}, grey)), ghostly(ball(0.3, vec3{0, 0, -3}, white))
	wall := func(light float32) gfx.Instance { return glowing(vec3{20, 20, 1}, vec3{0, 0, -6}, all(light)) }
	alone := s.draw(stage(outer, wall(1)))
	if dark := s.draw(stage(outer, wall(0))).radiance(middle, middle); dark < 0.1 || alone.radiance(middle, middle) < dark+0.1 {
		t.Errorf("it gives %.2f in the dark, and %.2f before a lit wall", dark, alone.radiance(middle, middle))
	}
	s.Options.Transparency = false
	if count := s.draw(stage(inner, outer, wall(1))).differing(alone, 1); count > 0 {
		t.Errorf("with a ball inside it and transparency off, %d pixels differ", count)
	}
}

func TestOnlyAnOutlinedGhostShowsThroughAWall(t *testing.T) {
	s := newStudio(t)
	wall, ghost := box(vec3{9, 9, 0.1}, vec3{0, 0, -2}, black), ghostly(ball(1, vec3{0, 0, -4}, grey))
	bare := s.draw(stage(wall))
	for _, ghost.Outlined = range []bool{false, true} {
		if shows := s.draw(stage(wall, ghost)).differing(bare, 8) > 0; shows != ghost.Outlined {
			t.Errorf("outlined %v, it shows %v", ghost.Outlined, shows)
		}
	}
}
