package importer

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

type colladaElement struct {
	ID    string `xml:"id,attr"`
	Inner string `xml:",innerxml"`
}

type colladaChannel struct {
	Source string `xml:"source,attr"`
	Target string `xml:"target,attr"`
}

type colladaAnimation struct {
	colladaLabel
	Children []colladaAnimation `xml:"animation"`
	Sources  []colladaElement   `xml:"source"`
	Samplers []colladaElement   `xml:"sampler"`
	Channels []colladaChannel   `xml:"channel"`
}

type colladaClip struct {
	colladaLabel
	Start float64 `xml:"start,attr"`
	End   float64 `xml:"end,attr"`
	Uses  []struct {
		URL string `xml:"url,attr"`
	} `xml:"instance_animation"`
}

// flatten moves all that is nested in an animation up into it, and indexes them all.
func (a *colladaAnimation) flatten(byID map[string]*colladaAnimation) {
	byID["#"+a.ID] = a
	for i := range a.Children {
		child := &a.Children[i]
		child.flatten(byID)
		a.Sources = append(a.Sources, child.Sources...)
		a.join(child)
	}
}

func (a *colladaAnimation) join(other *colladaAnimation) {
	a.Samplers, a.Channels = append(a.Samplers, other.Samplers...), append(a.Channels, other.Channels...)
}

// regroup writes a library with one flat animation for each clip. Assimp ignores the file's clips,
// and joins and renames animations by their lengths.
func (s *source) regroup(file *colladaFile) ([]byte, error) {
	byID := map[string]*colladaAnimation{}
	var keys colladaAnimation
	for i := range file.Animations {
		file.Animations[i].flatten(byID)
		keys.Sources = append(keys.Sources, file.Animations[i].Sources...)
	}
	var groups []*colladaAnimation
	if len(file.Clips) > 0 {
		groups = s.groupByClip(file.Clips, byID)
	} else {
		groups = s.groupByTarget(file.Animations)
	}
	library := []*colladaAnimation{&keys}
	for _, group := range groups {
		library = append(library, group)
		// Of animations that move one node each, Assimp joins none if two move the same.
		if group.movesOneNode() {
			library = append(library, group)
		}
	}
	return xml.Marshal(struct {
		XMLName    xml.Name            `xml:"library_animations"`
		Animations []*colladaAnimation `xml:"animation"`
	}{Animations: library})
}

func newGroup(number int) *colladaAnimation {
	name := "group" + strconv.Itoa(number)
	return &colladaAnimation{colladaLabel: colladaLabel{name, name}}
}

// groupByClip lets clips that are stretches of the same animations share a group.
func (s *source) groupByClip(clips []colladaClip, byID map[string]*colladaAnimation) []*colladaAnimation {
	groups := map[string]*colladaAnimation{}
	for _, clip := range clips {
		uses := fmt.Sprint(clip.Uses)
		if groups[uses] == nil {
			groups[uses] = newGroup(len(groups))
			for _, use := range clip.Uses {
				if animation := byID[use.URL]; animation != nil {
					groups[uses].join(animation)
				}
			}
		}
		s.cuts = append(s.cuts, cut{clip.name(), groups[uses].Name, clip.Start, clip.End})
	}
	return slices.SortedFunc(maps.Values(groups), func(a, b *colladaAnimation) int { return cmp.Compare(a.Name, b.Name) })
}

// groupByTarget plays animations together, until one moves what another has.
func (s *source) groupByTarget(animations []colladaAnimation) (groups []*colladaAnimation) {
	var moved map[string]bool
	for _, animation := range animations {
		if len(animation.Channels) == 0 {
			continue
		}
		if moved == nil || slices.ContainsFunc(animation.Channels, func(c colladaChannel) bool { return moved[c.Target] }) {
			moved, groups = map[string]bool{}, append(groups, newGroup(len(groups)))
			s.cuts = append(s.cuts, cut{name: animation.name(), animation: groups[len(groups)-1].Name})
		}
		groups[len(groups)-1].join(&animation)
		for _, c := range animation.Channels {
			moved[c.Target] = true
		}
	}
	return groups
}

func (a *colladaAnimation) movesOneNode() bool {
	nodes := map[string]bool{}
	for _, c := range a.Channels {
		node, _, _ := strings.Cut(c.Target, "/")
		nodes[node] = true
	}
	return len(nodes) == 1
}
