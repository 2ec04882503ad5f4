package ui

import (
	"image/color"
	"strconv"

	"tumbler/game"
	"tumbler/internal/input"
)

const laneHeight = 22

func echoColour(number int) color.NRGBA {
	c := game.EchoColour(number)
	return color.NRGBA{c.R, c.G, c.B, 0xff}
}

// timeline has a lane for each echo and one for the run that a player is making, with the keys under them.
// It goes in the corner, clear of what is on the floor, unless the page is too narrow for that and the intro.
func (h *HUD) timeline(c *chips, s *Sight) {
	const width, roomy, padding, promptRow = 370, 960, 10, 30
	state, made := s.State, s.State.EchoesMade()
	if len(state.Lanes) == 0 || !state.InPlay() || !s.InHands && made == 0 {
		return
	}
	rows := h.echoPrompts(s)
	run := &state.Lanes[s.own().Entity]
	marked := featsOf(run, state.Echoes()[:made])
	height := float32(made+1)*laneHeight + marked.height() + padding
	for _, row := range rows {
		height += pick(row[0].Key+row[1].Key == "", float32(0), promptRow)
	}
	b := box{c.right - width, c.top, width, height}
	if c.width < roomy && s.IntroOpacity() > 0 {
		b = c.stack(width, height)
	} else {
		c.top += height + chipGap
	}
	c.plaque(b, 0.8)
	b = b.inset(padding, padding/2)
	h.lanes(c.Page, b.cutTop(float32(made+1)*laneHeight), state, run)
	c.legend(b.cutTop(marked.height()), marked)
	for _, row := range rows {
		keys := b.cutTop(pick(row[0].Key+row[1].Key == "", float32(0), promptRow))
		for _, prompt := range row {
			if prompt.Key != "" {
				c.prompt(keys.cutLeft(c.promptWidth(prompt)), prompt)
			}
		}
	}
}

var makingEchoes = [game.MaxEchoes + 1]string{1: "Make an echo (1 left)", 2: "Make an echo (2 left)", 3: "Make an echo (3 left)"}

// echoPrompts are in rows. Those that would do nothing have no key.
func (h *HUD) echoPrompts(s *Sight) [2][2]Prompt {
	if !s.InHands {
		return [2][2]Prompt{}
	}
	made := s.State.EchoesMade()
	left := len(s.State.Echoes()) - made
	key := func(action input.Action, works bool) string {
		return pick(works, h.Legend.Actions[action], "")
	}
	return [2][2]Prompt{
		{{key(input.Echo, left > 0), makingEchoes[left]}},
		{{key(input.TakeBack, made > 0), "Take back"}, {key(input.Point, made > 0 && !s.Shared), "Hold to hurry"}},
	}
}

// ruler turns ticks into places along the lanes.
type ruler struct {
	box
	ticks float32 // that it spans
}

func (r ruler) at(tick int) float32 { return r.x + r.w*min(float32(tick)/r.ticks, 1) }

// span is the part of a lane's bar up to a tick.
func (r ruler) span(y, thickness float32, to int) box {
	return box{r.x, y - thickness/2, max(r.at(to)-r.x, 0), thickness}
}

func (h *HUD) lanes(p *Page, b box, s *game.State, run *game.Lane) {
	const shortest, ahead = 10 * game.TicksPerSecond, game.TicksPerSecond
	echoes, ticks := s.Echoes()[:s.EchoesMade()], max(shortest, s.Time+ahead, s.Rewinding.From+ahead)
	for i := range echoes {
		ticks = max(ticks, echoes[i].Ticks+ahead)
	}
	signs := b.cutLeft(laneHeight)
	r := ruler{b.inset(8, 0), float32(ticks)}
	p.graduate(r)

	y := b.y + laneHeight/2
	for i := range echoes {
		lane, colour := &echoes[i], echoColour(i+1)
		p.echoSign(signs.middleX(), y, i+1)
		if lane.Faded == 0 { // it stays on, standing still
			p.fill(r.span(y, 2, ticks), 1, faded(colour, 0.45))
		}
		p.fill(r.span(y, 10, lane.Ticks), 5, faded(colour, 0.4))
		p.fill(r.span(y, 10, lane.Cursor), 5, colour)
		if p.marks(r, y, lane.Made()); lane.Faded > 0 {
			p.fadedAt(r, r.at(lane.Cursor), y)
		}
		y += laneHeight
	}

	p.fill(around(signs.middleX(), y, 10, 10), 5, cream) // as on a recorder
	p.rim(around(signs.middleX(), y, 18, 18), 9, 1.5, cream)
	p.fill(r.span(y, 10, min(s.Time, game.LongestEcho)), 5, muted)
	p.marks(r, y, run.Made())
	p.fill(box{r.at(s.Time) - 1, b.y, 2, b.h}, 1, white)
}

// graduate draws a line for each second, or for as many as keeps them apart.
func (p *Page) graduate(r ruler) {
	const closest = 14
	for _, seconds := range [...]int{1, 5, 30, 300} {
		if step := seconds * game.TicksPerSecond; r.at(step)-r.x >= closest {
			for tick := 0; float32(tick) <= r.ticks; tick += step {
				p.fill(box{r.at(tick) - 0.5, r.y + 2, 1, r.h - 4}, 0, faded(cream, 0.16))
			}
			return
		}
	}
}

func (p *Page) echoSign(x, y float32, number int) {
	p.fill(around(x, y, 20, 20), 10, echoColour(number))
	p.line(smallBold, around(x, y, 20, 20), centred, ink, strconv.Itoa(number))
}
