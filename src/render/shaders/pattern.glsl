// What colours a surface. Checkers and grids are filtered by arithmetic, which does not shimmer and
// costs far less than anisotropic sampling.

#if PAINTED
#define PAINT BETWEEN
#else
#define PAINT flat BETWEEN
#endif

PAINT vec4 color;
#if EDGED
noperspective BETWEEN vec2 place; // Half pixels from the nearest edge of a square, each way.
#else
BETWEEN vec2 place; // Counts turns of the pattern.
#endif
#if CHECKER
PAINT vec4 swing; // From the mean of the squares' colours, which is `color`, to the first.
#elif GRID
flat BETWEEN vec2 pen; // How far its lines reach, and how fast they fade in as they part.
#endif

#if VERTEX

uniform vec4 checker[2]; // The mean of its colours, and the first less the mean.

void paint(vec4 tint, vec2 where) {
    color = tint;
    place = where;
#if CHECKER
    color = tint * checker[0];
    swing = tint * checker[1];
    place += EDGED == 1 ? 0.0 : 0.25;
#elif GRID
    pen = vec2(0.5 + 0.65 * measures.y, 0.125 / measures.y);
#endif
}

#else

out vec4 pixel;

uniform sampler2D image;

vec4 painted() {
#if EDGED
    vec2 wave = clamp(place, -1.0, 1.0);
    return color + swing * (wave.x * wave.y);
#elif CHECKER
    // Along each axis, a square wave whose edges take a pixel and which dies away as squares
    // shrink to one.
    vec2 sharpness = max(2.0 / (fwidth(place) + 1e-12) - 4.0, 0.0);
    vec2 wave = clamp((0.25 - abs(fract(place) - 0.5)) * sharpness, -1.0, 1.0);
    return color + swing * (wave.x * wave.y);
#elif IMAGE
    vec4 texel = texture(image, place);
#if BLENDED
    texel.rgb /= max(texel.a, 1e-3); // See assets.c.
#endif
    return color * texel;
#elif GRID
    vec2 dx = dFdx(place), dy = dFdy(place);
    vec2 spacing = inversesqrt(dx * dx + dy * dy + 1e-24); // In pixels.
    vec2 gap = abs(fract(place + 0.5) - 0.5) * spacing;
    // Lines fade out before they come close enough together to make a moire.
    vec2 cover = clamp(pen.x - gap, 0.0, 1.0) * clamp(spacing * pen.y - 0.2, 0.0, 1.0);
    return vec4(color.rgb, color.a * max(cover.x, cover.y));
#else
    return color;
#endif
}

#endif
