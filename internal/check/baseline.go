package check

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/klauspost/compress/zstd"

	"tumbler/game"
)

const (
	baselineFormat   = 1
	maxBaselineBytes = 1 << 30
	// A difference of rotation counts as the distance that it moves a point this far out.
	lever = 0.5 // metres
)

// pose is x, y, z and then the rotation's x, y, z, w.
type pose [7]float32

// trajectories holds each moving body's pose after every tick.
type trajectories map[string][]pose

func (t trajectories) extend(g *game.Game) {
	for i, e := range g.State().Entities {
		if id := game.EntityID(i); g.Moves(id) || g.PlayerOf(id) >= 0 {
			name := cmp.Or(g.ID(id), fmt.Sprint("entity ", id))
			p, q := e.Position, e.Rotation
			t[name] = append(t[name], pose{p[0], p[1], p[2], q.V[0], q.V[1], q.V[2], q.W})
		}
	}
}

func (p pose) distance(to pose) float32 {
	a, b := mgl32.Vec4(p[3:]), mgl32.Vec4(to[3:])
	angle := 2 * min(a.Sub(b).Len(), a.Add(b).Len())
	return max(mgl32.Vec3(p[:3]).Sub(mgl32.Vec3(to[:3])).Len(), angle*lever)
}

// Drift is the farthest that a script's bodies were from where a baseline has them.
type Drift struct {
	Body   string  `json:"body"`
	Tick   int     `json:"tick"`
	Metres float32 `json:"metres"`
}

func (d *Drift) String() string {
	return fmt.Sprintf("%s is %.3g m from the baseline at tick %d", d.Body, d.Metres, d.Tick)
}

// Baseline is the trajectories of an earlier run.
type Baseline struct {
	Format  int                     `json:"format"`
	Scripts map[string]trajectories `json:"scripts"`
}

// key leaves out the folder, so that a baseline still applies when the suite has moved.
func key(r *Result) string { return filepath.Base(r.Level) + " " + r.Script }

// WriteBaseline writes the trajectories of results that have kept them.
func WriteBaseline(w io.Writer, results []Result) error {
	baseline := Baseline{baselineFormat, map[string]trajectories{}}
	for i := range results {
		if _, repeated := baseline.Scripts[key(&results[i])]; repeated {
			return fmt.Errorf("two levels are named %s, and a baseline could not tell them apart", filepath.Base(results[i].Level))
		}
		baseline.Scripts[key(&results[i])] = results[i].paths
	}
	packer, err := zstd.NewWriter(w)
	if err != nil {
		return err
	}
	return cmp.Or(json.NewEncoder(packer).Encode(baseline), packer.Close())
}

// ReadBaseline reads what WriteBaseline wrote.
func ReadBaseline(r io.Reader) (*Baseline, error) {
	unpacker, err := zstd.NewReader(r)
	if err != nil {
		return nil, err
	}
	defer unpacker.Close()
	baseline := new(Baseline)
	text, err := io.ReadAll(io.LimitReader(unpacker, maxBaselineBytes))
	if err := cmp.Or(err, json.Unmarshal(text, baseline)); err != nil {
		return nil, fmt.Errorf("this is not a whole baseline of under %d MB: %w", maxBaselineBytes>>20, err)
	}
	if baseline.Format != baselineFormat {
		return nil, fmt.Errorf("the baseline has format %d, but this version of Tumbler reads format %d", baseline.Format, baselineFormat)
	}
	return baseline, nil
}

// Judge gives each result its drift, and fails those that drifted more than tolerance metres.
func (b *Baseline) Judge(results []Result, tolerance float32) {
	for i := range results {
		r := &results[i]
		if err := b.judge(r, tolerance); err != nil && r.Passed {
			r.Passed, r.Failure = false, err.Error()
		}
	}
}

func (b *Baseline) judge(r *Result, tolerance float32) error {
	before, known := b.Scripts[key(r)]
	if !known {
		return fmt.Errorf("the baseline has no %s", key(r))
	}
	names := slices.Sorted(maps.Keys(r.paths))
	if !slices.Equal(names, slices.Sorted(maps.Keys(before))) {
		return fmt.Errorf("the baseline has other bodies in %s", key(r))
	}
	r.Drift = new(Drift)
	for _, name := range names {
		then, now := before[name], r.paths[name]
		// A run that ends sooner is taken to stay as it ended.
		for tick := 0; len(then) > 0 && tick < max(len(then), len(now)); tick++ {
			if d := then[min(tick, len(then)-1)].distance(now[min(tick, len(now)-1)]); d > r.Drift.Metres {
				*r.Drift = Drift{name, tick + 1, d}
			}
		}
	}
	if r.Drift.Metres > tolerance {
		return fmt.Errorf("%v, over the tolerance of %v m", r.Drift, tolerance)
	}
	return nil
}
