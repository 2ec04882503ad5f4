package main

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"tumbler/game"
	"tumbler/game/levelfile"
	"tumbler/game/source"
)

// page is the reference as it is being written. Each type has one section, where it is first met.
type page struct {
	strings.Builder
	code   *code
	titles map[reflect.Type]string
	shared []reflect.Type // sets of keys that tables embed, which come last
	faults error
}

func write(c *code) (string, error) { return writeOf(c, reflect.TypeFor[levelfile.File]()) }

func writeOf(c *code, top reflect.Type) (string, error) {
	p := &page{code: c, titles: map[reflect.Type]string{top: "The top"}}
	p.WriteString("\n## Keys\n")
	p.section(top, 0)
	p.WriteString("\n## Keys that tables share\n")
	for i := 0; i < len(p.shared); i++ { // it grows
		p.section(p.shared[i], 1)
	}
	p.WriteString("\n## Readings\n\nA script names one as `ID.reading`. True is 1 and false is 0. A part adds its own, which are\nlisted with its keys.\n")
	p.WriteString("\n| Of | Reading | Meaning |\n| --- | --- | --- |\n")
	for _, of := range [][2]string{
		{"Anything but a joint", "readBody"},
		{"A player", "readPlayer"},
		{"An echo, besides", "readEcho"},
		{"A trigger", "readTrigger"},
		{"A joint", "readJoint"},
		{"`world`", "readWorld"},
	} {
		for i, r := range c.readings[of[1]] {
			if i > 0 {
				of[0] = ""
			}
			p.row(of[0], quoted(r.names), p.needs(r.about, "the reading "+r.names[0]))
		}
	}
	return p.String(), p.faults
}

func (p *page) row(cells ...string) {
	p.WriteString(oneLine("| "+strings.Join(cells, " | ")+" |") + "\n")
}

func (p *page) needs(description, of string) string {
	if description == "" {
		p.faults = errors.Join(p.faults, fmt.Errorf("%s has no comment to describe it", of))
	}
	return description
}

// section is followed by those of the tables that it is the first to name.
func (p *page) section(t reflect.Type, depth int) {
	fmt.Fprintf(p, "\n%s %s\n", strings.Repeat("#", 3+min(depth/2, 1)), p.titles[t])
	if depth > 0 {
		p.WriteString("\n" + p.needs(p.code.of(t).about, t.String()))
	}
	s := keysOf{page: p, depth: depth}
	s.collect(t)
	if len(s.also) > 0 {
		p.WriteString("\nBesides the keys below, it takes those under " + strings.Join(s.also, " and under ") + ".\n")
	}
	if len(s.rows) > 0 {
		p.WriteString("\n| Key | Value | Default | Meaning |\n| --- | --- | --- | --- |\n")
	}
	for _, cells := range s.rows {
		p.row(cells...)
	}
	if readings := p.code.of(t).readings; len(readings) > 0 && strings.HasPrefix(p.titles[t], "`[") {
		p.WriteString("\n| Reading | Meaning |\n| --- | --- |\n")
		for _, r := range readings {
			p.row(quoted(r.names), p.needs(r.about, "the reading "+r.names[0]))
		}
	}
	for _, inner := range s.inner {
		if t == reflect.TypeFor[game.Tables]() {
			depth = 0 // its lists stand at the top of a file
		}
		p.section(inner, depth+1)
	}
}

// keysOf gathers one section's keys.
type keysOf struct {
	*page
	depth int
	rows  [][]string
	also  []string
	inner []reflect.Type
}

func (s *keysOf) collect(t reflect.Type) {
	keys := source.Fields(t)
	for field := range t.Fields() {
		i := slices.IndexFunc(keys, func(k source.Field) bool { return slices.Equal(k.Index, field.Index) })
		switch {
		case i >= 0:
			s.key(keys[i], s.code.of(t).keys[field.Name], t)
		case !field.Anonymous:
		case s.code.of(field.Type).about == "" || field.Name == "Contents":
			s.collect(field.Type)
		case field.Type == reflect.TypeFor[game.Tables]():
			s.also = append(s.also, s.link(field.Type, "Tables", &s.inner))
		default:
			s.also = append(s.also, s.link(field.Type, strings.TrimSuffix(field.Name, "Keys")+" keys", &s.shared))
		}
	}
}

func (s *keysOf) key(k source.Field, about string, of reflect.Type) {
	value := valueOf(k, k.Type)
	if table := tableIn(k.Type); table != nil {
		title := "`" + k.Name + "`"
		if top := s.depth == 0 || of == reflect.TypeFor[game.Tables](); top && k.Type.Kind() == reflect.Slice {
			title = "`[[" + k.Name + "]]`"
		} else if top {
			title = "`[" + k.Name + "]`"
		}
		s.link(table, title, &s.inner)
		value = fmt.Sprintf("[%s](#%s)", value, anchor(s.titles[table]))
		about = cmp.Or(about, firstSentence.FindString(oneLine(s.code.of(table).about)))
	}
	s.rows = append(s.rows, []string{"`" + k.Name + "`", value, defaultOf(k), s.needs(about, "the key "+k.Name+" of "+of.String())})
}

var firstSentence = regexp.MustCompile(`^.*?\.( |$)`)

// link gives a type its title and queues its section, unless it has one.
func (p *page) link(t reflect.Type, title string, queue *[]reflect.Type) string {
	if p.titles[t] == "" {
		p.titles[t], *queue = title, append(*queue, t)
	}
	return fmt.Sprintf("[%s](#%s)", p.titles[t], anchor(p.titles[t]))
}

// anchor is a heading's, as GitHub makes it.
func anchor(title string) string {
	return strings.ReplaceAll(regexp.MustCompile(`[^\w -]`).ReplaceAllString(strings.ToLower(title), ""), " ", "-")
}

func quoted(words []string) string { return "`" + strings.Join(words, "`, `") + "`" }
