// How much of each sun's light reaches a point. shadow/cascades.h describes the maps.
//
// A place's x and y run across the rays from the focus, in units of half the finest cascade's
// reach, so that the exponent of the larger picks the cascade. Its z is its depth in the maps, and
// its w is the least that may count as its distance, which keeps texels from shrinking below pixels.

// A short sliver is lit and shadowed at its vertices.
#define VERTEX_SHADOWS ((SLIVER || POINT) && VERTEX_LIT)

#if SHADOWS

#if SPRITE || VERTEX_SHADOWS
#define SHADOW_VARYING // One stage both places a point and looks it up.
#else
#define SHADOW_VARYING VARYING
#endif

SHADOW_VARYING vec4 shadow_place[SHADOWS];
SHADOW_VARYING vec3 shadow_nudge[SHADOWS]; // Takes a place off its surface, in the finest cascade.

uniform highp sampler2DArrayShadow shadow_map;
#if SHADOWS > 1
uniform highp sampler2DArrayShadow second_shadow_map;
#endif

#if VERTEX || SPRITE
// Both are in sun space. The filter reaches two texels each way, and the nudge lifts all of
// that clear of a flat surface. Unlike a bias in depth, this opens no gap at the foot of a caster.
void place_for_sun(int sun, vec4 p, vec3 normal) {
    vec4 scale = shadow_scale[sun];
    float texels = 1.75 * (abs(normal.x) + abs(normal.y)) + 0.2;
    shadow_place[sun] = vec4(p.xyz * scale.xyz, p.w);
    shadow_nudge[sun] = normal * (texels * scale.w) * scale.xyz;
}

void place_on_surface(vec3 p, vec3 normal) {
    for (int i = 0; i < SHADOWS; i++)
        place_for_sun(i, to_sun[i] * vec4(p, 1.0), mat3(to_sun[i]) * normal);
}

// For a shape too thin to vary across: the sunny side of a cylinder, or with no axis of a sphere.
void place_around(vec3 p, vec3 axis, float radius) {
    for (int i = 0; i < SHADOWS; i++) {
        vec3 along = mat3(to_sun[i]) * axis;
        vec3 normal = normalize(vec3(1e-3, 0.0, 1.0) - along * along.z);
        place_for_sun(i, to_sun[i] * vec4(p, 1.0) + vec4(normal * radius, 0.0), normal);
    }
}
#endif

#if SPRITE || VERTEX == VERTEX_SHADOWS
float filter_shadow(highp sampler2DArrayShadow map, vec4 at, float texel) {
#if HARD_SHADOWS || SLIVER || SPRITE || VERTEX
    return texture(map, at);
#else
    // Four by four texels, weighted 1 - f, 2 - f, 1 + f and f each way: one bilinear read a quarter.
    vec2 f = fract(at.xy / texel - 0.5);
    vec2 low_weight = 3.0 - 2.0 * f, high_weight = 1.0 + 2.0 * f;
    vec2 low = at.xy + ((2.0 - f) / low_weight - 1.0 - f) * texel;
    vec2 high = at.xy + (f / high_weight + 1.0 - f) * texel;
    vec2 share = 0.25 * high_weight;
    return mix(mix(texture(map, vec4(low, at.zw)), texture(map, vec4(high.x, low.y, at.zw)), share.x),
               mix(texture(map, vec4(low.x, high.y, at.zw)), texture(map, vec4(high, at.zw)), share.x),
               share.y);
#endif
}

float visibility(highp sampler2DArrayShadow map, int sun) {
    vec4 place = shadow_place[sun], grid = shadow_grid[sun], levels = shadow_levels[sun];
    vec3 nudge = shadow_nudge[sun];
#if TWO_SIDED && !VERTEX
    nudge *= gl_FrontFacing ? 1.0 : -1.0;
#endif
    float reach = max(max(abs(place.x), abs(place.y)), clamp(place.w, levels.x, levels.y));
    int exponent = floatBitsToInt(reach) >> 23;
    float width = intBitsToFloat(exponent << 23), shrink = intBitsToFloat((254 - exponent) << 23);
    float cascade = float(exponent - 127);
    float next = max(reach * shrink * (0.5 / (1.0 - CASCADE_FADE)) - CASCADE_FADE / (1.0 - CASCADE_FADE), 0.0);
    float share = 1.0 - next, light = 1.0;
    // A loop, since a software rasteriser runs both sides of an `if` but does leave a loop early.
    do {
        vec3 p = place.xyz + nudge * width;
        float layer = cascade + levels.z;
        vec4 at = vec4(p.xy * (0.5 * CASCADE_REACH * shrink) + fract(grid.xy * shrink + 0.5),
                       layer < levels.w ? layer : layer - levels.w, min(p.z - grid.w * width, 1.0));
        light -= (width < levels.y ? share : 0.0) * (1.0 - filter_shadow(map, at, grid.z));
        share = next;
        next = 0.0;
        cascade += 1.0;
        width *= 2.0;
        shrink *= 0.5;
    } while (share > 0.0);
    return light;
}

vec2 sun_visibility() {
#if SHADOWS > 1
    return vec2(visibility(shadow_map, 0), visibility(second_shadow_map, 1));
#else
    return vec2(visibility(shadow_map, 0), 1.0);
#endif
}
#else
#define sun_visibility() vec2(1.0)
#endif

#else

#define place_on_surface(p, normal)
#define place_around(p, axis, radius)
#define sun_visibility() vec2(1.0)

#endif
