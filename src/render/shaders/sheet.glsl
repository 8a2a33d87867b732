// A large plane or grid: triangles whose corners sheet_cut has worked out.

flat BETWEEN vec3 normal;

#if VERTEX

void main() {
    Record corner = record_at(gl_VertexID);
    normal = corner.rotation.xyz;
    carry(corner.position);
    paint(corner.color, corner.size.xy);
    light_vertex(normal);
    gl_Position = project_lifted(position, GRID == 1 ? 0.5 : 0.0);
    // It is cropped already, and not every driver can clip a noperspective output.
    gl_Position.xyz = clamp(gl_Position.xyz, -gl_Position.w, gl_Position.w);
}

#else

void main() {
    pixel = shade(painted(), position, normal);
}

#endif
