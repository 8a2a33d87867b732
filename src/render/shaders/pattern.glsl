// What colours a surface. Checkers and grids are filtered by arithmetic, which does not shimmer and
// costs far less than anisotropic sampling.

#if VERTEX_COLORS
#define COLOR_VARYING VARYING
#else
#define COLOR_VARYING flat VARYING
#endif

COLOR_VARYING vec4 color;
#if CHECKER_TILE
SCREEN_VARYING vec2 uv; // Half pixels from the nearest edges.
#else
VARYING vec2 uv; // In periods of the texture.
#endif
#if CHECKER
COLOR_VARYING vec4 checker_offset; // The first square's colour less `color`, the mean of the two.
#elif GRID
flat VARYING vec2 grid_line; // How far its lines reach, and how fast they fade in as they part.
#endif

#if VERTEX

uniform vec4 checker[2]; // The mean of its colours, and the first less the mean.

void set_surface(vec4 tint, vec2 where) {
    color = tint;
    uv = where;
#if CHECKER
    color = tint * checker[0];
    checker_offset = tint * checker[1];
    uv += CHECKER_TILE == 1 ? 0.0 : 0.25;
#elif GRID
    grid_line = vec2(0.5 + 0.65 * line_scale, 0.125 / line_scale);
#endif
}

#else

out vec4 pixel;

uniform sampler2D image;

vec4 surface_color() {
#if CHECKER_TILE
    vec2 wave = clamp(uv * SCREEN_W, -1.0, 1.0);
    return color + checker_offset * (wave.x * wave.y);
#elif CHECKER
    // Along each axis, a square wave whose edges take a pixel and which dies away as squares
    // shrink to one.
    vec2 sharpness = max(2.0 / (fwidth(uv) + 1e-12) - 4.0, 0.0);
    vec2 wave = clamp((0.25 - abs(fract(uv) - 0.5)) * sharpness, -1.0, 1.0);
    return color + checker_offset * (wave.x * wave.y);
#elif IMAGE
    vec4 texel = texture(image, uv);
#if BLENDED || MASKED
    texel.rgb /= max(texel.a, 1e-3); // It is stored premultiplied.
#endif
    return color * texel;
#elif GRID
    vec2 dx = dFdx(uv), dy = dFdy(uv);
    vec2 spacing = inversesqrt(dx * dx + dy * dy + 1e-24); // In pixels.
    vec2 gap = abs(fract(uv + 0.5) - 0.5) * spacing;
    // Lines fade out before they come close enough together to make a moire.
    vec2 cover = clamp(grid_line.x - gap, 0.0, 1.0) * clamp(spacing * grid_line.y - 0.2, 0.0, 1.0);
    return vec4(color.rgb, color.a * max(cover.x, cover.y));
#else
    return color;
#endif
}

#endif
