package soundscape

import (
	"math"
	"slices"
	"testing"

	"tumbler/game"
	"tumbler/internal/audio"
	"tumbler/internal/audio/audiotest"
)

const flatland = "terrain = { size = 40, hills = 0, grass = { height = 0.6 }, clearings = [{ at = [0, 0, 0], radius = 3, worn = 1 }] }\n"

// inTheOpen has the weather, but no ambience over it.
func inTheOpen(t *testing.T, keys string) *listening {
	l := listen(t, "format = 1\nmusic = 'none'\n"+keys, nil)
	l.soundtrack.ambience = nil
	return l
}

func TestAGustIsLouderAndBrighterAsItPasses(t *testing.T) {
	l := inTheOpen(t, flatland+"sky = { wind = [4, 0, 0] }")
	l.tune("bird", nil)
	l.tune("blackbird", nil)
	var lull, gust audiotest.Tape
	for range 14 * game.TicksPerSecond {
		tape, gusts := l.run(game.TickSeconds), l.game.State().Weather.Field().Gusts()
		if share := gusts.Share(0, 0); share < 0.6 {
			lull = append(lull, tape...)
		} else if share > 1.5 {
			gust = append(gust, tape...)
		}
	}
	if !(gust.Level(left) > 2*lull.Level(left) && gust.Brightness() > 1.2*lull.Brightness()) { // 2.5 times the speed, to the power of 0.8
		t.Errorf("the level goes from %v to %v, and the brightness from %v to %v", lull.Level(left), gust.Level(left), lull.Brightness(), gust.Brightness())
	}
}

func TestLeavesAreHeardFromTheSideOfTheirTree(t *testing.T) {
	l := inTheOpen(t, flatland+"sky = { wind = [4, 0, 0] }\nplant = [{ kind = 'tree', at = [-9, 0, 0] }]")
	l.tune("wind", nil)
	if tape := l.run(0.5); !l.humming("leaves") || tape.Level(left) < 1.5*tape.Level(right) {
		t.Errorf("the left ear has %v, and the right %v", tape.Level(left), tape.Level(right))
	}
}

func TestBirdsAndCricketsKeepTheirHours(t *testing.T) {
	songs := func(hour string) (count int, crickets bool) {
		l := inTheOpen(t, "sky = { wind = [0, 0, 0] }\nday = { hour = "+hour+" }")
		l.tune("owl", nil)
		for range 60 * game.TicksPerSecond {
			l.Tick()
			if crickets = l.humming("crickets"); l.mixer.Voices(audio.Effects) > len(l.hums.playing) {
				count++
				l.mixer = audio.NewMixer(audio.FullVolumes())
			}
		}
		return count, crickets
	}
	dawn, _ := songs("6.3")
	noon, byDay := songs("12")
	night, byNight := songs("23")
	if night > 0 || noon == 0 || dawn < 4*noon || byDay || !byNight {
		t.Errorf("a minute has %d songs at dawn, %d at noon and %d at night; crickets sing by day: %v, and by night: %v", dawn, noon, night, byDay, byNight)
	}
}

func TestNoAmbienceMeansNoWeather(t *testing.T) {
	if tape := listen(t, unscored+"sky = { wind = [9, 0, 0] }\nday = { hour = 23 }", nil).run(0.5); tape.Peak() > 1e-9 {
		t.Errorf("the peak is %v", tape.Peak())
	}
}

func TestFeetGoFromEarthIntoDeepGrass(t *testing.T) {
	l := listen(t, unscored+flatland+"player = {}", nil)
	for _, want := range []*material{earth, grass} {
		l.run(0.3, game.Input{Forward: game.FullTilt})
		if got := l.world.materialAt(l.game.Ground(0), l.game.State().Players[0].Position); got != want || l.humming("wading") != (want == grass) {
			t.Errorf("in place of %s there is %s; wading: %v", want.step, got.step, l.humming("wading"))
		}
		l.run(1.5, game.Input{Forward: game.FullTilt})
	}
}

func TestOnlyALightBallIsHollow(t *testing.T) {
	l := listen(t, unscored+`body = [
  { id = 'light', shape = 'sphere', radius = 0.4, mass = 0.3 },
  { id = 'small', shape = 'sphere', radius = 0.05, mass = 0.3, at = [2, 0, 0] },
  { id = 'heavy', shape = 'sphere', radius = 0.4, mass = 30, at = [4, 0, 0] },
]`, nil)
	for name, want := range map[string]*material{"light": hollow, "small": wood, "heavy": wood} {
		id, err := l.game.Find(name)
		if must(t, err); l.world.materialAt(id, vec3{}) != want {
			t.Errorf("the %s ball does not sound as %s", name, want.knock)
		}
	}
}

func TestEachCarrotIsANoteHigher(t *testing.T) {
	for food, want := range map[int]float64{1: 0.5, 5: 0.749, 8: 1, 10: 1.26, 15: 2, game.MostFood: 4} {
		if got := noteOfMeal(food); math.Abs(got-want) > 1e-3 {
			t.Errorf("carrot %d has the pitch %v, not %v", food, got, want)
		}
	}
}

func TestAHuntIsCaptionedFromWhereTheEagleIs(t *testing.T) {
	const hunted = unscored + flatland + "player = { cast = 'skunk' }\neagle = [{ at = [0, 15, 0], every = 5, warning = 2 }]\n"
	for keys, want := range map[string][]string{
		"": {captions["screech"], captions["swoop"], captions["seize"]},
		"plant = [{ kind = 'shrub', at = [0, 0, 0] }]": {captions["screech"], captions["swoop"], captions["scold"]},
	} {
		l := listen(t, hunted+keys, nil)
		var told []string
		for range 9 * game.TicksPerSecond {
			must(t, l.game.Step())
			l.Tick()
			bird := l.game.State().Entities[l.world.country.eagles[0]].Position
			for _, c := range l.Captions() {
				if !slices.Contains(told, c.Text) && c.Place.At.Sub(bird).Len() < 1 {
					told = append(told, c.Text)
				}
			}
		}
		if !slices.Equal(told, want) {
			t.Errorf("%s: from the eagle came %q, and not %q", keys, told, want)
		}
	}
}
