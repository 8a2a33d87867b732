#include "render/shadow/sunlit.h"

#include "render/shadow/casters.h"

enum {
    DRAWN_LIMIT = 512, // Drawn shapes have no BVH, so with more the search would cost too much.
    SPREAD_TEXELS = 5, // The most that the filter and the nudge take a shadow beyond its caster.
    SIDES = (1 << SIDE_PLANES) - 1,
};

bool sunlit_can_test(const RenderPass *pass, const Cascades *cascades, const Shape *plane) {
    return cascades && quat_forward(cascades->rotation).y < 0 && shape_is_level(plane) &&
           arrlen(pass->world->drawn.shapes) <= DRAWN_LIMIT;
}

// `beam` has only an eye and side planes.
static bool beam_meets_box(const Frustum *beam, Box box) {
    vec3s center = vec3_to_floats(vec3_sub(box_center(box), beam->eye));
    return frustum_cut_box(beam, SIDES, center, box_half(box)) != OUTSIDE_FRUSTUM;
}

static bool beam_meets_shapes(const SunlitFloor *floor, const Frustum *beam, const Shape *shapes,
                              size_t count) {
    for (size_t i = 0; i < count; i++)
        if (shape_casts_shadow(&shapes[i], floor->height) &&
            beam_meets_box(beam, world_shape_bounds(floor->pass->world, &shapes[i])))
            return true;
    return false;
}

static bool beam_meets_node(const SunlitFloor *floor, const Frustum *beam, uint32_t index) {
    const World *world = floor->pass->world;
    const BvhNode *node = &world->bvh.nodes[index];
    if (!beam_meets_box(beam, node->bounds)) return false;
    if (!node->second)
        return beam_meets_shapes(floor, beam, &world->statics.shapes[node->first], node->count);
    return beam_meets_node(floor, beam, index + 1) || beam_meets_node(floor, beam, node->second);
}

bool sunlit_test(const SunlitFloor *floor, const Vec3 *corners, int count) {
    const Frustum *frustum = floor->frustum;
    Vec3 eye = cascades_to_sun(floor->cascades, frustum->eye);
    double reach[SIDE_PLANES] = {-INFINITY, -INFINITY, -INFINITY, -INFINITY};
    for (int i = 0; i < count; i++) {
        Vec3 p = cascades_to_sun(floor->cascades, corners[i]);
        double pixel = plane_at(&frustum->clip_w, vec3_to_floats(corners[i])) / frustum->focal;
        double margin = SPREAD_TEXELS * cascades_texel_at(floor->cascades, vec3_add(eye, p), pixel);
        const double outward[SIDE_PLANES] = {-p.x, p.x, -p.y, p.y};
        for (int side = 0; side < SIDE_PLANES; side++)
            reach[side] = fmax(reach[side], outward[side] + margin);
    }
    static const Vec3 inward[SIDE_PLANES] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}};
    Frustum beam = {.eye = frustum->eye};
    for (int side = 0; side < SIDE_PLANES; side++)
        beam.planes[side] =
            glms_vec4(vec3_to_floats(quat_rotate(floor->cascades->rotation, inward[side])),
                      (float)reach[side]);

    const World *world = floor->pass->world;
    return !(arrlen(world->bvh.nodes) > 0 && beam_meets_node(floor, &beam, 0)) &&
           !beam_meets_shapes(floor, &beam, world->drawn.shapes, arrlenu(world->drawn.shapes));
}
