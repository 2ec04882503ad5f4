#define PASSED in
#include "surface.glsl"

uniform sampler2D source; // the solid scene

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
    vec4 from = worldToClip * vec4(eye + fromEye, 1.0), way = worldToClip * vec4(along, 0.0);
    float near = 0.0, far = 0.25;
    for (int i = 0; i < 8 && behind(from + way * far) < 0.0; i++) {
        near = far;
        far = far * 1.9 + 0.1;
    }
    for (int i = 0; i < 4; i++) {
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
    float nearness = inversesqrt(dot(fromEye, fromEye)), range = dot(fromEye, fromEye) * nearness;
    vec3 ray = fromEye * nearness;
    vec4 heights = waves(onWaves, given.seconds);
    float pixels = given.pixels * abs(ray.y) * nearness; // about as many as a metre of the surface spans
    float fine = given.facing.y * pixels / (pixels + 6.0 * waveScale);
    vec2 slope = slopeOf(heights, fine) * min(4.0 * fine, 1.0);
    vec3 normal = given.facing + vec3(slope.x, -0.5 * dot(slope, slope), slope.y);
    vec3 bounced = reflect(ray, normal);
    bounced.y = abs(bounced.y);

    // Schlick's curve, raised where the eye looks down and held back where it would hide what is beneath.
    float glancing = clamp(1.0 + dot(ray, normal), 0.0, 1.0);
    float mirrors = 0.04 + 0.62 * glancing * glancing * glancing * glancing;
#ifdef REFLECTS
    vec3 sky = mirrored(bounced, skyColour(today(), bounced, 1.0));
#else
    float low = (1.0 - bounced.y) * (1.0 - bounced.y);
    vec3 sky = mix(given.zenith, given.horizon, low * low);
#endif
    float glitter = clamp((dot(bounced, given.toSun) - 0.9955) * 280.0, 0.0, 1.0);

#ifdef CLEAR
#ifdef CASCADED
    float sun = sunlight(eye + fromEye, given.facing);
#else
    float sun = sunlight(inShadowMap);
#endif
    float thickness = wayOut(inside, fromEyeInside * nearness, given.reach);
    vec2 banks = given.reach.xz - abs(inside.xz);
    float shore = min(min(banks.x, banks.y), 2.0 * given.reach.y + 0.06);
#ifdef REFLECTS
    thickness = clamp(length(pointAt(gl_FragCoord.xy)) - range, 0.0, thickness);
    shore = min(shore, thickness * (0.5 + abs(ray.y)));
    vec3 bed = eye + ray * (range + thickness);
    float focused = net(waves(1.3 * (bed.xz - given.toSun.xz * bed.y), given.seconds)) * min(thickness, 1.0);
#else
    float focused = net(heights);
#endif
    float foam = 0.6 * given.facing.y * clamp((0.13 + 0.035 * heights.z - shore) * 14.0, 0.0, 1.0);
    vec3 passed = through(thickness + 0.35, given.murk);
    vec3 own = given.colour * (0.5 - 0.42 * peak(passed)) + (given.colour + 0.3) * (0.1 * focused * fine * sun);
#else
    const float sun = 1.0, foam = 0.0;
    const vec3 passed = vec3(0.0);
    vec3 own = given.colour * (0.42 + 0.04 * heights.x * fine) + 0.3 * net(heights) * fine * max(heights.y - 0.4, 0.0);
    mirrors *= 0.45; // its waves turn their faces to the eye
#endif
    vec3 scattered = (given.fill + given.sunlit * sun) * mix(own * (1.0 - mirrors), vec3(0.85), foam);
    vec3 light = scattered + sky * (mirrors * (1.0 - foam)) + given.sunlit * (1.6 * glitter * glitter * sun);
    vec3 left = passed * ((1.0 - mirrors) * (1.0 - foam));
#ifdef FOG
    // What shows through has its own fog already.
    light = mix(given.horizon * (1.0 - left), light, dwindled(vec3(range * given.fogDensity)));
#endif
    radiance = vec4(light, 0.0);
#ifdef CLEAR
    cover = vec4(1.0 - left, 1.0 - peak(left));
#endif
}
