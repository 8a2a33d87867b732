// A large plane or grid: triangles whose corners large_plane_cut has worked out.

flat VARYING vec3 normal;

#if VERTEX

void main() {
    Instance corner = instance_at(gl_VertexID);
    normal = corner.rotation.xyz;
    pass_to_fragment(corner.position);
    set_surface(corner.color, corner.size.xy);
    light_vertex(normal);
    gl_Position = project_lifted(position, GRID == 1 ? 0.5 : 0.0);
    // It is cropped already, so keep GL from clipping it again.
    gl_Position.xyz = clamp(gl_Position.xyz, -gl_Position.w, gl_Position.w);
#if CHECKER_TILE
    uv *= SCREEN_W;
#endif
#if VERTEX_LIT
    front_gain *= SCREEN_W;
    front_shadow_gain *= SCREEN_W;
#endif
}

#else

void main() {
    pixel = shade(surface_color(), position, normal, sun_visibility());
}

#endif
