// A large plane or grid: a fan whose corners sheet_crop has worked out.

BETWEEN vec3 position;
BETWEEN vec2 place;
flat BETWEEN vec3 normal;
flat BETWEEN vec4 color;

#if VERTEX

void main() {
    Record corner = record_at(gl_VertexID);
    position = corner.position;
    place = corner.size.xy;
    normal = corner.rotation.xyz;
    color = corner.color;
    gl_Position = project_lifted(position, GRID == 1 ? 0.5 : 0.0);
}

#else

void main() {
    pixel = shade(patterned(color, place), position, normal);
}

#endif
