package soundscape

import (
	"cmp"
	"math"
	"slices"

	"tumbler/game"
	"tumbler/game/source"
	"tumbler/internal/audio"
	"tumbler/wind"
)

const (
	freshBreeze = 8  // metres a second, at which the wind sounds as recorded
	earshot     = 30 // metres within which a tree is heard
)

// hearOutdoors is the wind as it blows at the listener, and whatever sings at this hour.
func (s *Soundscape) hearOutdoors() {
	const noon, owlEvery = 12, 14 // seconds
	w, level := s.world, s.world.game.Level()
	if !outdoors(level) || source.Fold(level.Ambience) == "none" {
		return
	}
	hour, gusts, mean := w.state.Weather.Hour, w.state.Weather.Field().Gusts(), w.state.Weather.Wind.Len()
	if level.Day == nil {
		hour = noon
	}
	speed, shelter := mean*gusts.Share(s.listener.At[0], s.listener.At[2]), w.shelter(s.listener.At)
	sheltered := func(tone audio.Tone) audio.Tone {
		tone.Gain, tone.Muffle = tone.Gain*(1-0.6*shelter), tone.Muffle+0.6*shelter
		return tone
	}
	calm := 1 - 0.85*ease(mean, freshBreeze, 2*freshBreeze)
	s.hum(0, s.bank.builtIn["wind"], sheltered(blown(speed)))
	s.hum(0, s.bank.builtIn["leaves"], sheltered(s.stirredLeaves(&gusts, mean)))
	s.hum(0, s.bank.builtIn["gale"], sheltered(audio.Tone{Gain: ease(speed, 7, 26), Pitch: 0.75 + 0.6*ease(speed, 7, 40)}))
	s.hum(0, s.bank.builtIn["crickets"], sheltered(audio.Tone{Gain: calm * darkness(hour)}))
	for _, singer := range [...]struct {
		name  string
		often float64 // songs a second
	}{{"bird", 0.6 * birdsong(hour)}, {"blackbird", 0.4 * birdsong(hour)}, {"owl", darkness(hour) / owlEvery}} {
		if s.dice.Float64() < calm*singer.often*game.TickSeconds {
			s.play(singer.name, sheltered(s.perched()), 0)
		}
	}
}

// blown is the tone of what a wind of some speed stirs. A faster one sheds smaller eddies, so is brighter.
func blown(speed float32) audio.Tone {
	strength := float64(speed / freshBreeze)
	return audio.Tone{Gain: min(math.Pow(strength, 0.8), 1.5), Pitch: min(0.8+0.2*strength, 1.35), Muffle: 0.6 * max(1-strength, 0)}
}

// stirredLeaves is one voice for all the trees, each in its own gust. Their powers add, and it comes from amid the loudest.
func (s *Soundscape) stirredLeaves(gusts *wind.Gusts, mean float32) audio.Tone {
	const crown = 6 // metres within which a tree is at its loudest
	var power, speed float32
	var amid vec3
	for _, id := range s.world.country.trees {
		at := s.world.state.Entities[id].Position
		if far := at.Sub(s.listener.At).Len(); far < earshot {
			blowing := mean * gusts.Share(at[0], at[2])
			gain := float32(blown(blowing).Gain*ease(far, earshot, earshot/2)) * crown / max(far, crown)
			power, speed, amid = power+gain*gain, speed+gain*gain*blowing, amid.Add(at.Mul(gain*gain))
		}
	}
	if power < faintest*faintest {
		return audio.Tone{}
	}
	tone := blown(speed / power)
	tone.Gain, tone.Place = min(math.Sqrt(float64(power)), 1.3), audio.Place{At: amid.Mul(1 / power), Near: earshot}
	return tone
}

// perched is the tone of a bird: somewhere round the listener, in the nearest tree to that if there is one.
func (s *Soundscape) perched() audio.Tone {
	const carries = 12 // metres
	w := s.world
	at := s.listener.At.Add(game.AimAt(360*s.dice.Float64(), 15).Direction().Mul(earshot * (0.4 + 0.6*s.dice.Float32())))
	far := func(id game.EntityID) float32 { return w.state.Entities[id].Position.Sub(at).Len() }
	if len(w.country.trees) > 0 {
		if tree := slices.MinFunc(w.country.trees, func(a, b game.EntityID) int { return cmp.Compare(far(a), far(b)) }); far(tree) < earshot {
			at = w.state.Entities[tree].Position
		}
	}
	return audio.Tone{Gain: 1, Pitch: 0.9 + 0.2*s.dice.Float64(), Place: audio.Place{At: at, Near: carries}}
}

// birdsong is how many songs begin in a second, at an hour.
func birdsong(hour float32) float64 {
	const daylong, chorus, evensong = 0.22, 1.8, 0.3
	awake := ease(hour, game.Sunrise-1.2, game.Sunrise-0.3) * ease(hour, game.Sunset+0.5, game.Sunset-0.3)
	return awake * (daylong + chorus*ease(hour, game.Sunrise+3, game.Sunrise+0.5) + evensong*ease(hour, game.Sunset-2.5, game.Sunset-1))
}

// darkness is 1 by night and 0 by day.
func darkness(hour float32) float64 {
	return ease(hour, game.Sunset-0.7, game.Sunset+0.8) + ease(hour, game.Sunrise-0.2, game.Sunrise-1.5)
}
