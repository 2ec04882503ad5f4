// A spray of leaves is a card whose corners share one place, and spread from it to face whoever looks.
layout(location = 12) in vec2 spreadMillimetres;

// From the spray's middle to this corner. It is nothing for a vertex that is no spray's.
vec3 spreadFacing(vec3 toViewer) {
    vec3 viewUp = vec3(worldToClip[0].y, worldToClip[1].y, worldToClip[2].y);
    vec3 right = normalize(cross(viewUp, toViewer) + 1e-9);
    vec2 metres = spreadMillimetres * 0.001 * scaleAndRim.xy;
    return right * metres.x + cross(toViewer, right) * metres.y;
}
