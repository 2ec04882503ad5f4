"""Run in Blender, writes NAME.glb for each NAME.py that is named after `--`."""

import sys
from importlib import import_module
from math import dist
from pathlib import Path

import bpy
from mathutils import Vector

WORKSHOP = Path(__file__).resolve().parent
sys.path[:0] = str(WORKSHOP), str(WORKSHOP.parent)
sys.dont_write_bytecode = True

from skin import build_skin  # noqa: E402


def build_armature(toy):
    armature = bpy.data.objects.new("skeleton", bpy.data.armatures.new("skeleton"))
    bpy.context.collection.objects.link(armature)
    bpy.context.view_layer.objects.active = armature
    bpy.ops.object.mode_set(mode="EDIT")
    for name, (parent, joint) in toy.bones.items():
        # A bone that points up has the game's axes, so what is attached to it stands upright.
        bone = armature.data.edit_bones.new(name)
        bone.head, bone.tail = joint, joint + Vector((0, 0, 0.125))
        if parent and name not in toy.feet:
            bone.parent = armature.data.edit_bones[parent]
    bpy.ops.object.mode_set(mode="OBJECT")
    return armature


def channels(poses, bone):
    """Yields each property's value at rest and its keys, on the axes of a bone that points up."""
    offsets, turns, scales = zip(*(pose.change(bone) for pose in poses))
    for last, turn in zip(turns, turns[1:]):
        if turn.dot(last) < 0:
            turn.negate()
    yield "location", (0, 0, 0), [(x, z, -y) for x, y, z in offsets]
    yield "rotation_quaternion", (1, 0, 0, 0), [(w, x, z, -y) for w, x, y, z in turns]
    yield "scale", (1, 1, 1), [(x, z, y) for x, y, z in scales]


def build_action(name, seconds, poses):
    action = bpy.data.actions.new(name)
    action.id_root = "OBJECT"
    frames = seconds * bpy.context.scene.render.fps
    for bone in poses[0].turns:
        for path, rest, keys in channels(poses, bone):
            if all(dist(key, rest) < 1e-5 for key in keys):
                continue
            if all(dist(key, keys[0]) < 1e-5 for key in keys):
                keys = keys[:1] * 2
            for axis, values in enumerate(zip(*keys)):
                curve = action.fcurves.new(f'pose.bones["{bone}"].{path}', index=axis, action_group=bone)
                for i, value in enumerate(values):
                    curve.keyframe_points.insert(frames * i / (len(keys) - 1), value).interpolation = "LINEAR"
    return action


def export(toy):
    bpy.ops.wm.read_factory_settings(use_empty=True)
    armature, skin = build_armature(toy), build_skin(toy)
    bpy.context.collection.objects.link(skin)
    skin.parent = skin.modifiers.new("skin", "ARMATURE").object = armature
    for name, (seconds, poses) in toy.clips.items():
        track = armature.animation_data_create().nla_tracks.new()
        track.name = name
        track.strips.new(name, 0, build_action(name, seconds, poses))
    path = WORKSHOP.parent / f"{toy.name}.glb"
    bpy.ops.export_scene.gltf(filepath=str(path), export_force_sampling=False, export_image_format="JPEG")


for script in sys.argv[sys.argv.index("--") + 1 :]:
    export(import_module(script).toy)
