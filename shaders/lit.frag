uniform sampler2D grainMap;
uniform samplerCube skybox;
#if defined(PCF)
uniform sampler2DShadow shadowMap;
#elif defined(VSM)
uniform sampler2D shadowMap;
#endif

in vec3 world;
in vec3 worldNormal;
in vec2 grainAt;
in vec4 albedo;
in vec4 finish;
out vec4 radiance;

float sunlight(vec3 normal, float facing) {
#if defined(PCF) || defined(VSM)
    // The point is lifted off its surface, most where the light grazes it. Unlike a bias in
    // depth, that removes acne without parting a shadow from its caster.
    vec3 lift = normal * shadowTexel * (2.4 - 1.4 * facing);
#if defined(VSM)
    lift *= 0.2; // the variance does most of that work
#endif
    vec3 at = (worldToShadow * vec4(world + lift, 1.0)).xyz;
    vec2 uv = at.xy * 0.5 + 0.5;
    float lit = 0.0;
#if defined(PCF)
    // PCF squared filtered comparisons, a texel apart.
    vec2 texel = 1.0 / vec2(textureSize(shadowMap, 0));
    for (int i = 0; i < PCF * PCF; i++) {
        vec2 offset = vec2(i % PCF, i / PCF) - 0.5 * float(PCF - 1);
        lit += texture(shadowMap, vec3(uv + offset * texel, at.z * 0.5 + 0.4999)) / float(PCF * PCF);
    }
#else
    // Chebyshev's bound on the lit share. The variance has a floor against rounding, and the
    // bound's long tail is cut off because it shows as light bleeding.
    vec2 moments = texture(shadowMap, uv).rg;
    float warped = warpDepth(at.z);
    float variance = max(moments.y - moments.x * moments.x, 1e-4 * warped * warped);
    float behind = max(warped - moments.x, 0.0);
    lit = clamp((variance / (variance + behind * behind) - 0.15) / 0.85, 0.0, 1.0);
#endif
    return mix(lit, 1.0, smoothstep(0.94, 1.0, max(max(abs(at.x), abs(at.y)), at.z)));
#else
    return 1.0;
#endif
}

void main() {
    float gloss = finish.x;
    float metal = finish.y;
    vec3 normal = normalize(worldNormal);
    vec3 toEye = eye - world;
    float range = length(toEye);
    toEye /= range;
    vec3 colour = albedo.rgb * (0.72 + 0.56 * texture(grainMap, grainAt).r);

    float facing = max(dot(normal, toSun), 0.0);
    vec3 sun = sunColour * facing * sunlight(normal, facing);
    // Fill comes cool from the sky, and warm off the ground and whatever faces the sun.
    vec3 bounce = sunColour * (0.15 - 0.045 * dot(normal.xz, toSun.xz)) * vec3(1.0, 0.86, 0.78);
    vec3 fill = mix(bounce, mix(zenith, horizon, 0.22) * 0.95, 0.45 + 0.4 * normal.y) * albedo.a;

    // Blinn-Phong, scaled so that a tighter highlight is brighter and gives the same light.
    float shininess = exp2(2.0 + 7.0 * gloss);
    float highlight = pow(max(dot(normal, normalize(toSun + toEye)), 0.0), shininess) * (shininess + 8.0) / 8.0;
    // Schlick: every glossy surface mirrors more at a glancing angle, and metal in its own colour.
    float glancing = 1.0 - max(dot(normal, toEye), 0.0);
    float edge = glancing * glancing * glancing;
    vec3 mirror = mix(vec3(0.07 * gloss), colour, metal);
    vec3 sky = textureLod(skybox, reflect(-toEye, normal), skyLevels * 0.8 * (1.0 - gloss)).rgb;

    vec3 light = colour * (1.0 - 0.8 * metal) * (sun + fill)
               + mirror * sun * highlight * (1.0 - 0.6 * metal)
               + (mirror + 0.5 * gloss * gloss * edge * glancing) * sky * albedo.a
               + albedo.rgb * finish.z * 4.0
               + horizon * finish.w * edge * 0.35;
    radiance = vec4(mix(haze(-toEye), light, exp(-range * fogDensity)), 1.0);
}
