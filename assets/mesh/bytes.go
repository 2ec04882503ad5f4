package mesh

import "unsafe"

// Bytes is about how much memory the picture takes.
func (t *Texture) Bytes() (bytes int) {
	for _, level := range t.Levels {
		bytes += len(level.Pix)
	}
	return bytes
}

// Bytes is about how much memory the model takes, with its textures.
func (m *Model) Bytes() (bytes int) {
	counted := map[*Texture]bool{nil: true}
	for _, part := range m.Meshes {
		bytes += bytesOf(part.Vertices) + bytesOf(part.Indices) + bytesOf(part.Influences)
		for _, t := range [...]*Texture{part.Material.Texture, part.Material.EmissionMap} {
			if !counted[t] {
				bytes, counted[t] = bytes+t.Bytes(), true
			}
		}
	}
	for _, clip := range m.Clips {
		for _, track := range clip.Tracks {
			bytes += bytesOf(track.Translations) + bytesOf(track.Rotations) + bytesOf(track.Scales)
		}
	}
	return bytes + bytesOf(m.Nodes) + bytesOf(m.Bones)
}

func bytesOf[T any](items []T) int { return len(items) * int(unsafe.Sizeof(*new(T))) }
