// A spray of leaves is a card whose corners share one place, and spread from it to face whoever looks.
layout(location = 12) in vec2 spreadMillimetres;

// From the spray's middle to this corner. It is nothing for a vertex that is no spray's.
vec3 spreadFacing(vec3 toViewer) {
    vec3 viewUp = vec3(worldToClip[0].y, worldToClip[1].y, worldToClip[2].y);
    vec3 right = normalize(cross(viewUp, toViewer) + 1e-9);
    vec2 metres = spreadMillimetres * 0.001 * scaleAndRim.xy;
    return right * metres.x + cross(toViewer, right) * metres.y;
}

// Takes a corner from its spray's middle, with the normal that a ball would have there, and gives the spray's radius.
float unfurl(inout vec3 at, inout vec3 facing) {
    float range = distance(eye, at) + 1e-6;
    vec3 toEye = (eye - at) / range, corner = spreadFacing(toEye);
    float reach = length(corner);
    float shown = smoothstep(0.6 * reach, 1.5 * reach + 1e-6, range); // it shrinks out of the eye's way
#ifdef THINNED
    // The far side of a crown is hidden, but for its skirt when that is near.
    float skirt = max(0.85 - facing.y, 0.0) * min(20.0 / range, 1.5);
    shown *= smoothstep(-0.5, -0.2, dot(facing.xz, toEye.xz) + skirt);
#endif
    facing = normalize(facing + (0.55 * corner + 0.15 * reach * toEye) / (reach + 1e-6));
    at += corner * shown;
    at += (eye - at) * min(0.35 * reach / range, 0.5); // to the front of the ball, where it hides its twig
    return reach;
}

// The shares of the sun that reach the eye through a leaf that it shines on, and by scattering in a crown's shade.
vec2 translucence(vec3 at, vec3 facing) {
    float range = distance(eye, at) + 1e-6, behind = max(dot(at - eye, toSun) / range, 0.0);
    float unlit = 1.0 - max(dot(facing, toSun), 0.0);
    return vec2(unlit * (0.16 + 0.5 * behind * behind), 0.11 + 0.1 * behind * behind) * exp(-range * fogDensity);
}
