package ui

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"tumbler/game"
	"tumbler/gfx"
	"tumbler/internal/input"
)

func newPage(t *testing.T, textSize float32) *Page {
	text, err := gfx.NewType()
	if err != nil {
		t.Fatal(err)
	}
	return new(NewPage(new(gfx.Frame), text, image.Pt(960, 720), textSize))
}

func (p *Page) words() (words []string) {
	for _, label := range p.frame.Labels {
		words = append(words, label.Text)
	}
	return words
}

func TestTextWrapsAtSpacesAndLineEndsAndALongWordAnywhere(t *testing.T) {
	p := newPage(t, 1)
	g := p.wrap(body, " one two three\r\nfour\n\n1234567890 é and all the rest", p.measure(body, "one two")+1, 5)
	p.set(&g, &box{w: g.width}, flushLeft, cream)
	if got := p.words(); !slices.Equal(got[:4], []string{"one two", "three", "four", "123456"}) || !strings.HasPrefix(got[4], "7890") || got[5] != "…" {
		t.Errorf("got %q", got)
	}
}

func TestTheLongestSubtitleIsShownWholeAtTheLargestSizeWithoutAllocating(t *testing.T) {
	p, words := newPage(t, 1.5), strings.TrimSpace(strings.Repeat("Mind the gap. ", 22))
	allocations := testing.AllocsPerRun(3, func() {
		p.frame.Clear()
		p.floor = p.height
		p.Subtitle(words)
	})
	if panel := p.frame.Panels[0]; strings.Join(p.words(), " ") != words || panel.X < 0 || panel.Y+panel.Height > 720 || allocations != 0 {
		t.Errorf("%q on %+v, with %v allocations", p.words(), panel, allocations)
	}
}

func TestTheCornerShowsTheStatus(t *testing.T) {
	p := newPage(t, 1)
	state := game.State{Outcome: game.Playing, Players: []game.Player{{Grip: game.Grip{Held: game.Nothing}}}, Status: game.Status{
		Clock: 61, Compass: game.Compass{On: true, To: game.Vec3{300, 0, -400}},
		Tallies: []game.Tally{{Name: "Ruby", Have: 7, Of: 105}, {Name: "Map", Of: 1}},
	}}
	new(HUD).Draw(p, Sight{Level: &game.Level{TimeLimit: 125}, State: &state})
	if got := strings.Join(p.words(), ""); got != "2:04500 m  7/105RubyMap" {
		t.Errorf("it says %q", got)
	}
	if got := Bearing(gfx.Camera{Direction: game.Vec3{0, 0, -1}}, game.Vec3{5, 9, 0}); got != 90 {
		t.Errorf("what is on the right bears %v", got)
	}
}

func TestASwimmerIsShownTheKeyThatDives(t *testing.T) {
	hud := HUD{Legend: &input.Legend{}}
	hud.Legend.Actions[input.Crouch] = "Q"
	for _, swimming := range []bool{false, true} {
		p, player := newPage(t, 1), game.Player{Focus: game.Nothing, Grip: game.Grip{Held: game.Nothing}, Swimming: swimming}
		hud.Draw(p, Sight{Level: &game.Level{}, State: &game.State{Outcome: game.Playing, Players: []game.Player{player}}, InHands: true})
		if got := strings.Join(p.words(), " "); strings.Contains(got, "Q Dive") != swimming {
			t.Errorf("with swimming %v it says %q", swimming, got)
		}
	}
}

func TestAHuntedSkunkAndAHurtGunnerAreToldWhatIsWhatWithoutAllocating(t *testing.T) {
	player := game.Player{Focus: game.Nothing, Grip: game.Grip{Held: game.Nothing}, Vitals: game.Vitals{Food: 4, Gain: -3, Beset: true}}
	state := game.State{Outcome: game.Playing, Players: []game.Player{player}, Status: game.Status{
		Threat: game.Threat{Alarm: game.Pursued, At: game.Vec3{0, 1, -9}, Name: "The eagle"}, Compass: game.Compass{On: true, Label: "To the den"}, Health: game.Health{On: true},
	}}
	state.Entities = []game.Entity{{Look: game.Appearance{Model: game.SpawnerLook, Glow: 0.5}}}
	level := game.Level{Player: &game.PlayerKeys{Cast: "skunk", Health: 100}, Swarm: &game.SwarmKeys{}, Survive: 180}
	p, hud := newPage(t, 1), HUD{Legend: &input.Legend{}}
	hud.Legend.Actions[input.Spray] = "F"
	allocations := testing.AllocsPerRun(3, func() {
		p.frame.Clear()
		hud.Draw(p, Sight{Level: &level, State: &state, Camera: gfx.Camera{Eye: game.Vec3{0, 0, 5}, Direction: game.Vec3{0, 0, -1}, FieldOfView: 60}, InHands: true})
	})
	for _, want := range []string{"The eagle! Spray now", fmt.Sprintf("costs %d carrots", game.SprayCost), "-3", "To the den", "Swarm", "Pin liftsat 3:00"} {
		if got := strings.Join(p.words(), ""); !strings.Contains(got, want) || allocations != 0 {
			t.Errorf("it says %q with %v allocations, want %q with none", got, allocations, want)
		}
	}
}

func TestAPointAtTheEdgeOfTheViewIsAtTheEdgeOfThePage(t *testing.T) {
	x, y, metre := newPage(t, 1).project(gfx.Camera{Direction: game.Vec3{0, 0, -1}, FieldOfView: 90}, game.Vec3{1, 4, -4})
	if x != 960/2+90 || y != 0 || metre != 720/8 {
		t.Errorf("it is at %v, %v, where a metre is %v", x, y, metre)
	}
}

func TestALongListKeepsTheChosenItemInViewAndUnderTheMouse(t *testing.T) {
	p, m, legend := newPage(t, 1), &Menu{Tabs: []string{"One"}}, input.Legend{Label: input.Button.Label}
	for _, letter := range "abcdefghijklmnopqrstuvwxyz" {
		m.Items = append(m.Items, Item{Label: "item " + string(letter)})
	}
	for _, b := range slices.Concat([]input.Button{input.Up}, slices.Repeat([]input.Button{input.WheelUp}, 30), slices.Repeat([]input.Button{input.PadDown}, 30)) {
		m.Press(b, &input.Events{Pressed: []input.Button{b}})
		p.frame.Clear()
		p.Board(m, &legend)
		i, chosen := slices.Index(p.words(), m.Item().Label), m.Chosen
		if i < 0 {
			t.Fatalf("after %s, %q is not among %q", b, m.Item().Label, p.words())
		}
		at := image.Pt(int(p.frame.Labels[i].X), int(p.frame.Labels[i].Y))
		if deed := m.Press(input.MouseLeft, &input.Events{Cursor: at}); deed.Verb != Choose || m.Chosen != chosen {
			t.Fatalf("a click on item %d did %v to item %d", chosen, deed, m.Chosen)
		}
	}
}
