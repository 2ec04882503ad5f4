"""Makes one Blender object of a toy's parts."""

from math import sqrt

import bmesh
import bpy
from mathutils import Color, Quaternion, Vector
from mathutils.bvhtree import BVHTree

from atlas import Atlas
from finishes import BARE


def linear(colour):
    return Vector((*Color(colour).from_srgb_to_scene_linear(), 1))


def build_skin(toy):
    skin = bpy.data.objects.new(toy.name, bpy.data.meshes.new(toy.name))
    groups = {name: skin.vertex_groups.new(name=name).index for name in toy.bones}
    materials, atlas = list(dict.fromkeys(part.material for part in toy.parts)), Atlas(toy.parts)
    for material in materials:
        skin.data.materials.append(build_material(material, atlas))
    mesh = bmesh.new()
    mesh.verts.layers.deform.new()
    mesh.loops.layers.uv.new()
    mesh.verts.layers.float_color.new("paint")
    mesh.faces.layers.float_vector.new("colour")
    for part in toy.parts:
        add_part(mesh, part, groups, materials.index(part.material), atlas)
    mesh.normal_update()
    normals = {vertex.co.to_tuple(): vertex.normal.copy() for vertex in mesh.verts}
    shade_creases(mesh)
    colour_vertices(mesh)
    mesh.to_mesh(skin.data)
    skin.data.color_attributes.render_color_index = 0
    skin.data.use_auto_smooth = True
    skin.data.normals_split_custom_set_from_vertices([normals[vertex.co.to_tuple()] for vertex in skin.data.vertices])
    return skin


def build_material(material, atlas):
    built = bpy.data.materials.new(material.name)
    built.use_nodes = built.use_backface_culling = True
    tree = built.node_tree
    inputs = tree.nodes["Principled BSDF"].inputs
    inputs["Base Color"].default_value = linear(material.tint)
    inputs["Roughness"].default_value, inputs["Metallic"].default_value = material.roughness, material.metal
    inputs["Emission"].default_value = (*material.light, 1)
    if material.textured:
        texture = tree.nodes.new("ShaderNodeTexImage")
        texture.image = atlas.image()
        tree.links.new(texture.outputs["Color"], inputs["Base Color"])
    return built


def add_part(mesh, part, groups, material_index, atlas):
    rings, welded = part.shape.rings, {}
    rows, sides = len(rings) - 1, len(rings[0])
    girth = max(sum((ring[k] - ring[k - 1]).length for k in range(sides)) for ring in rings)
    length = sum((a[0] - b[0]).length for a, b in zip(rings, rings[1:]))

    def vertex(row, side):
        point = rings[row][side % sides]
        key = point.to_tuple(5)
        if key not in welded:
            welded[key] = mesh.verts.new(point)
            for bone, weight in part.weights[row].items():
                welded[key][mesh.verts.layers.deform.active][groups[bone]] = weight
        return welded[key]

    for row in range(rows):
        for side in range(sides):
            places = (row, side), (row, side + 1), (row + 1, side + 1), (row + 1, side)
            corners = {vertex(r, s): (s / sides, r / rows) for r, s in places}
            face = mesh.faces.new(corners)
            face.smooth, face.material_index = True, material_index
            middle = face.calc_center_median(), (side + 0.5) / sides, (row + 0.5) / rows
            face[mesh.faces.layers.float_vector[0]] = BARE if part.material.textured else part.paint(*middle)
            for loop, (around, along) in zip(face.loops, corners.values()):
                if part.material.textured:
                    uv = atlas.uv(part.paint, around, along)
                else:
                    uv = around * girth * part.material.grain[0], along * length * part.material.grain[1]
                loop[mesh.loops.layers.uv[0]].uv = uv


def shade_creases(mesh):
    """Darkens the paint where parts meet, which seats them together in any light."""
    rays, darkest, golden_angle = 24, 0.55, 2.39996
    reach = 0.05 * max(vertex.co.length for vertex in mesh.verts)
    tree = BVHTree.FromBMesh(mesh)
    fan = [
        Quaternion((0, 0, 1), golden_angle * i) @ Vector((sqrt((i + 0.5) / rays), 0, sqrt(1 - (i + 0.5) / rays)))
        for i in range(rays)
    ]
    for vertex in mesh.verts:
        outwards, start = vertex.normal.to_track_quat("Z", "Y"), vertex.co + vertex.normal * reach * 0.1
        hidden = sum(tree.ray_cast(start, outwards @ ray, reach)[0] is not None for ray in fan) / rays
        vertex[mesh.verts.layers.float_color[0]] = [1 - (1 - darkest) * hidden] * 3 + [1]


def colour_vertices(mesh):
    """Blender 3.4 exports the colours of faces' corners in the wrong order, so the mesh is cut
    wherever its colour changes, and the vertices take the colours."""
    of_face, of_vertex = mesh.faces.layers.float_vector[0], mesh.verts.layers.float_color[0]
    borders = [edge for edge in mesh.edges if edge.link_faces[0][of_face] != edge.link_faces[-1][of_face]]
    bmesh.ops.split_edges(mesh, edges=borders)
    for vertex in mesh.verts:
        vertex[of_vertex] *= linear(vertex.link_faces[0][of_face])
