package importer

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"unicode/utf8"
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

func (s *source) mendCollada() error {
	var file colladaFile
	if !utf8.Valid(s.data) {
		s.data = bytes.ToValidUTF8(s.data, []byte("_"))
	}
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
