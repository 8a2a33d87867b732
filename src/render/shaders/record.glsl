// Comes before every vertex shader: reads a shape's Record, and places points on screen.

uniform usamplerBuffer records;
uniform int first;     // The record of instance 0.
uniform vec3 origin[2]; // What positions are relative to, as the sum of a large and a small part.

struct Record {
    vec3 position;
    vec4 color;
    vec3 size;
    float extra;
    vec4 rotation;
};

Record record_at(int index) {
    uvec4 head = texelFetch(records, 3 * index);
    vec4 middle = uintBitsToFloat(texelFetch(records, 3 * index + 1));
    vec4 color = vec4(ivec4(head.wwww >> uvec4(0, 8, 16, 24) & 255u)) * (1.0 / 255.0);
    return Record(uintBitsToFloat(head.xyz) + origin[0] + origin[1], color, middle.xyz, middle.w,
                  uintBitsToFloat(texelFetch(records, 3 * index + 2)));
}

// How much wider a stand-in is made, in metres, where clip w is as given. Edges are lines a pixel
// wide, and a rasteriser moves corners by a hair.
float padding(float w) {
    return measures.x * w * (WIREFRAME == 1 ? 1.0 : 0.01);
}

vec4 project(vec3 p) {
    return to_clip * vec4(p, 1.0);
}

// The same place on screen, with the depth of a point that is nearer by the width of some pixels.
// This is what lets a line or a grid lie in a surface.
vec4 project_lifted(vec3 p, float pixels) {
    vec4 clip = project(p);
    clip.z += measures.w * pixels;
    return clip;
}
