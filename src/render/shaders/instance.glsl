// Comes before every vertex shader: reads a shape's Instance, and projects points.

uniform usampler2D instances;
uniform int first;      // The index of the draw call's first Instance.
uniform vec3 origin[2]; // What positions are relative to, as the sum of a large and a small part.

struct Instance {
    vec3 position;
    vec4 color;
    vec3 size;
    float extra;
    vec4 rotation;
};

Instance instance_at(int index) {
    ivec2 texel = ivec2(3 * (index & (INSTANCES_PER_ROW - 1)),
                        uint(index) / uint(INSTANCES_PER_ROW));
    uvec4 head = texelFetch(instances, texel, 0);
    vec4 middle = uintBitsToFloat(texelFetch(instances, texel + ivec2(1, 0), 0));
    vec4 color = vec4(ivec4(head.wwww >> uvec4(0, 8, 16, 24) & 255u)) * (1.0 / 255.0);
    return Instance(uintBitsToFloat(head.xyz) + origin[0] + origin[1], color, middle.xyz, middle.w,
                    uintBitsToFloat(texelFetch(instances, texel + ivec2(2, 0), 0)));
}

// How much wider an impostor is made, in metres, at a clip w. A wireframe's edges are a pixel wide,
// and a rasteriser rounds the positions of corners.
float padding(float w) {
    return pixel_size * w * (WIREFRAME == 1 ? 1.0 : 0.01);
}

vec4 project(vec3 p) {
    return to_clip * vec4(p, 1.0);
}

// The same place on screen, with the depth of a point that is nearer by the width of some pixels.
// This is what lets a line or a grid lie in a surface.
vec4 project_lifted(vec3 p, float pixels) {
    vec4 clip = project(p);
    clip.z += lift_per_pixel * pixels;
    return clip;
}
