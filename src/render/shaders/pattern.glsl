// Comes before every fragment shader: what colours a surface. Checkers and grids are filtered by
// arithmetic, which does not shimmer and costs far less than anisotropic sampling.

out vec4 pixel;

uniform sampler2D image;
uniform vec4 checker[2]; // The mean of its colours, and the first less the mean.

// `place` counts turns of the pattern.
vec4 patterned(vec4 color, vec2 place) {
#if CHECKER
    // Along each axis, a square wave whose edges take a pixel and which dies away as squares
    // shrink to one.
    vec2 sharpness = max(2.0 / fwidth(place) - 4.0, 0.0);
    vec2 wave = clamp((0.25 - abs(fract(place + 0.25) - 0.5)) * sharpness, -1.0, 1.0);
    color *= checker[0] + checker[1] * (wave.x * wave.y);
#elif IMAGE
    color *= texture(image, place);
#elif GRID
    vec2 dx = dFdx(place), dy = dFdy(place);
    vec2 spacing = inversesqrt(dx * dx + dy * dy); // In pixels.
    vec2 distance = abs(fract(place + 0.5) - 0.5) * spacing;
    // Lines fade out before they come close enough together to make a moire.
    vec2 cover = clamp(0.5 + 0.65 * measures.y - distance, 0.0, 1.0) *
                 clamp(spacing * (0.125 / measures.y) - 0.2, 0.0, 1.0);
    color.a *= max(cover.x, cover.y);
#endif
    return color;
}
