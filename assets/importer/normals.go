package importer

import (
	"cmp"
	"math"

	"tumbler/assets/mesh"
)

const (
	creaseCosine = 0.8 // faces that meet at more than about 37 degrees keep their edge
	mostMeeting  = 256 // where more faces than this meet, they stay flat
)

// unit is zero for what has no direction.
func unit(v mesh.Vec3) mesh.Vec3 {
	if length := v.Len(); length > 1e-18 && length <= math.MaxFloat32 {
		return v.Mul(1 / length)
	}
	return mesh.Vec3{}
}

// cornerNormals makes a normal for each corner of each triangle.
func cornerNormals(vertices []mesh.Vertex, corners []uint32, smooth bool) []mesh.Vec3 {
	at := func(corner int) mesh.Vec3 { return vertices[corners[corner]].Position }
	faces := make([]mesh.Vec3, len(corners)/3)
	for i := range faces {
		faces[i] = unit(at(3*i + 1).Sub(at(3 * i)).Cross(at(3*i + 2).Sub(at(3 * i))))
	}
	normals := make([]mesh.Vec3, len(corners))
	for i := range normals {
		normals[i] = cmp.Or(faces[i/3], mesh.Vec3{0, 1, 0})
	}
	if !smooth {
		return normals
	}
	// Weighing faces by their angles makes the result the same however polygons were split.
	meeting, angles := map[mesh.Vec3][]int{}, make([]float32, len(corners))
	for i := range corners {
		first := i - i%3
		cosine := unit(at(first + (i+1)%3).Sub(at(i))).Dot(unit(at(first + (i+2)%3).Sub(at(i))))
		angles[i] = float32(math.Acos(float64(max(-1, min(cosine, 1)))))
		meeting[at(i)] = append(meeting[at(i)], i)
	}
	for _, here := range meeting {
		if len(here) > mostMeeting {
			continue
		}
		for _, i := range here {
			var sum mesh.Vec3
			for _, other := range here {
				if faces[i/3].Dot(faces[other/3]) > creaseCosine {
					sum = sum.Add(faces[other/3].Mul(angles[other]))
				}
			}
			normals[i] = cmp.Or(unit(sum), normals[i])
		}
	}
	return normals
}
