package importer

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// colladaFile is the parts of a COLLADA file that Assimp loses or misreads.
type colladaFile struct {
	XMLName    xml.Name           `xml:"COLLADA"`
	Nodes      []colladaNode      `xml:"library_visual_scenes>visual_scene>node"`
	Animations []colladaAnimation `xml:"library_animations>animation"`
	Clips      []colladaClip      `xml:"library_animation_clips>animation_clip"`
}

type colladaLabel struct {
	ID   string `xml:"id,attr"`
	Name string `xml:"name,attr"`
}

func (l colladaLabel) name() string { return cmp.Or(l.Name, l.ID) }

type colladaNode struct {
	colladaLabel
	Children []colladaNode `xml:"node"`
}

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

func (s *source) mendCollada() error {
	var file colladaFile
	s.data = bytes.ToValidUTF8(s.data, []byte("_"))
	decoder := xml.NewDecoder(bytes.NewReader(s.data))
	decoder.Strict = false // exporters leave ampersands bare
	decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
	if err := decoder.Decode(&file); errors.Is(err, io.EOF) {
		return errors.New("it is not a COLLADA file")
	} else if err != nil {
		return err
	}
	s.nameNodes(file.Nodes)
	if end := bytes.LastIndex(s.data, []byte("</COLLADA")); len(file.Animations) > 0 && end >= 0 {
		library, err := s.regroup(&file)
		if err != nil {
			return err
		}
		// Assimp passes over elements that it does not know.
		hidden := bytes.ReplaceAll(s.data[:end], []byte("library_animation"), []byte("replaced_animation"))
		s.data = slices.Concat(hidden, library, s.data[end:])
	}
	s.data = trimElements(s.data)
	return nil
}

func (s *source) nameNodes(nodes []colladaNode) {
	for _, node := range nodes {
		s.nodeNames[node.ID] = node.name()
		s.nameNodes(node.Children)
	}
}

// trimElements takes the padding from around all text, which Assimp would read as part of a number.
func trimElements(text []byte) []byte {
	trimmed := make([]byte, 0, len(text))
	for piece := range bytes.SplitAfterSeq(text, []byte(">")) {
		content, _, _ := bytes.Cut(piece, []byte("<"))
		trimmed = append(append(trimmed, bytes.TrimSpace(content)...), piece[len(content):]...)
	}
	return trimmed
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
