#include "water.glsl"

uniform sampler2D source; // the solid scene

in vec3 at;
flat in vec3 facing;
layout(location = 0, index = 0) out vec4 radiance;
#ifdef CLEAR
layout(location = 0, index = 1) out vec4 cover; // of each colour
#endif

// How far a point is behind what the camera sees there, as a share of its own depth.
float behind(vec4 clip) {
    return 1.0 - depthOf(textureLod(depthMap, clip.xy / clip.w * 0.5 + 0.5, 0.0).r) / clip.w;
}

// Follows a ray over the picture in growing strides, and then halves the one in which it went behind something.
// What is out of the picture, or hidden in it, leaves the sky.
vec3 mirrored(vec3 along, vec3 sky) {
    vec4 from = worldToClip * vec4(at, 1.0), way = worldToClip * vec4(along, 0.0);
    float near = 0.0, far = 0.25;
    for (int i = 0; i < 13 && behind(from + way * far) < 0.0; i++) {
        near = far;
        far = far * 1.45 + 0.1;
    }
    for (int i = 0; i < 5; i++) {
        float between = 0.5 * (near + far);
        bool past = behind(from + way * between) > 0.0;
        far = past ? between : far;
        near = past ? near : between;
    }
    vec4 hit = from + way * far;
    vec2 place = hit.xy / hit.w;
    float gap = behind(hit);
    float trusted = clamp((1.0 - max(abs(place.x), abs(place.y))) * 10.0, 0.0, 1.0) * clamp(2.0 - gap * 16.0, 0.0, 1.0);
    return gap > 0.0 && hit.w > 0.0 ? mix(sky, min(textureLod(source, place * 0.5 + 0.5, 0.0).rgb, white), trusted) : sky;
}

void main() {
    vec3 ray = at - eye;
    float range = length(ray);
    ray /= range;
#ifdef CLEAR
    const float scale = 1.0;
#else
    const float scale = 0.22; // the open sea has longer waves
#endif
    vec4 heights = waves(at.xz * scale);
    // About the metres of surface in a pixel.
    float footprint = range * spread.y / (viewport.y * (abs(ray.y) + 0.01));
    float fine = facing.y / (1.0 + 9.0 * scale * footprint);
    vec2 slope = slopeOf(heights, fine) * min(4.0 * fine, 1.0);
    vec3 normal = facing + vec3(slope.x, 0.0, slope.y);
    vec3 bounced = reflect(ray, normal);
    bounced.y = abs(bounced.y);

    // Schlick's curve, raised where the eye looks down and held back where it would hide what is beneath.
    float glancing = clamp(1.0 + dot(ray, normal), 0.0, 1.0);
    float mirrors = 0.04 + 0.62 * glancing * glancing * glancing * glancing;
#ifdef REFLECTS
    vec3 sky = mirrored(bounced, skyColour(bounced, 1.0));
#else
    float low = (1.0 - bounced.y) * (1.0 - bounced.y);
    vec3 sky = mix(zenith, horizon, low * low);
#endif
    float glitter = clamp((dot(bounced, toSun) * inversesqrt(dot(bounced, bounced)) - 0.9955) * 280.0, 0.0, 1.0);

#ifdef CLEAR
    float sun = sunlight(at, facing);
    vec3 inside = intoWater(at - water.middle);
    float thickness = wayOut(inside, intoWater(ray));
    vec2 banks = water.reach.xz - abs(inside.xz);
    float shore = min(min(banks.x, banks.y) + 1.0 - facing.y, 2.0 * water.reach.y + 0.06);
#ifdef REFLECTS
    thickness = clamp(length(pointAt(gl_FragCoord.xy)) - range, 0.0, thickness);
    shore = min(shore, thickness * (0.5 + abs(ray.y)) + 1.0 - facing.y);
    vec3 bed = at + ray * thickness;
    float focused = net(waves(1.3 * (bed.xz - toSun.xz * bed.y))) * min(thickness, 1.0);
#else
    float focused = net(heights);
#endif
    float foam = 0.6 * clamp((0.13 + 0.035 * heights.z - shore) * 14.0, 0.0, 1.0);
    vec3 passed = through(thickness + 0.35);
    vec3 own = water.colour * (0.5 - 0.42 * peak(passed)) + (water.colour + 0.3) * (0.1 * focused * fine * sun);
#else
    const float sun = 1.0, foam = 0.0;
    const vec3 passed = vec3(0.0);
    vec3 own = water.colour * (0.42 + 0.04 * heights.x * fine) + 0.3 * net(heights) * fine * max(heights.y - 0.4, 0.0);
    mirrors *= 0.45; // its waves turn their faces to the eye
#endif
    vec3 light = mix(mix(own * daylight(sun), sky, mirrors), 0.85 * daylight(sun), foam) + sunSpecular * (glitter * glitter * sun);
    vec3 left = passed * ((1.0 - mirrors) * (1.0 - foam));
#ifdef FOG
    // What shows through has its own fog already.
    light = mix(horizon * (1.0 - left), light, exp(-range * fogDensity));
#endif
    radiance = vec4(light, 0.0);
#ifdef CLEAR
    cover = vec4(1.0 - left, 1.0 - peak(left));
#endif
}
