#include "render/collect/collect.h"

#include "render/collect/shape_key.h"
#include "render/shadow/casters.h"

enum {
    LARGE_PLANE_RADIUS = 256,  // Pixels above which a plane is cropped to the frustum.
    LOOSE_BOUNDS_RADIUS = 64,  // Pixels up to which a loose rectangle around a shape will do.
    LONG_LINE = 1000,          // Metres of radius above which a line is.
    SAFE_DEPTH_RATIO = 100000, // Of far to near. Above it surfaces may fight, which has to show.
};

// A static batch's positions are floats. It is used while they are within this much of a pixel.
#define STATIC_POSITION_ERROR 0.02f

// If edges take more of the picture than this, drawing the rest apart from them gains nothing.
#define EDGES_SHARE 0.75

typedef struct Collector {
    DrawList *list;
    const RenderPass *pass;
    const World *world;
    const Frustum *frustum;
    const StaticBatches *statics;
    DetailLimits limits;
    float lowest; // No collected shape, opaque planes apart, reaches below this height.
    int opaque_planes;
    const Shape *last_large_plane; // Of the opaque ones.
    ScreenBounds edges;            // Of every shape, but for the insides of opaque large planes.
    ScreenBounds large_planes;
} Collector;

static void add_edges(Collector *collector, ScreenBounds bounds) {
    collector->edges = screen_bounds_union(collector->edges, bounds);
}

static void add_edges_in_box(Collector *collector, vec3s center, vec3s half, bool is_large) {
    if (!collector->limits.bounds_edges) return;
    const Frustum *frustum = collector->frustum;
    if (!is_large)
        add_edges(collector, screen_bounds_of_box(frustum, center, half));
    else if (frustum_cut_box(frustum, ALL_PLANES, center, half) != OUTSIDE_FRUSTUM)
        add_edges(collector, screen_bounds_of_corners(frustum, center, half));
}

static bool holds_viewer(const Collector *collector, const Shape *shape, vec3s center) {
    if (collector->frustum->viewer.w == 0) return false;
    Vec3 p = shape_unturn(shape, frustum_to_viewer(collector->frustum, vec3_from_floats(center)));
    return 2 * fabs(p.x) < shape->size.x && 2 * fabs(p.y) < shape->size.y &&
           2 * fabs(p.z) < shape->size.z;
}

// The cosine between the axis and the line of sight, at whichever end it is larger.
static float cylinder_tilt(const Frustum *frustum, const Shape *shape, vec3s center) {
    Vec3 back = frustum_to_viewer(frustum, vec3_from_floats(center));
    double along = vec3_dot(back, shape_turn(shape, (Vec3){0, 1, 0}));
    double beside_squared = vec3_dot(back, back) - along * along;
    along = fabs(along) + shape->size.y / 2 * frustum->viewer.w;
    return (float)(along / sqrt(beside_squared + along * along + 1e-30));
}

static bool is_sliced(const Frustum *frustum, const Shape *shape, Sphere bounds) {
    for (const vec4s *plane = frustum->depth_planes; plane < frustum->depth_planes + 2; plane++) {
        float distance = fabsf(plane_at(plane, bounds.center));
        if (distance > bounds.radius) continue;
        vec3s normal = vec3_to_floats(shape_unturn(shape, vec3_from_floats(glms_vec3(*plane))));
        if (2 * distance <= glms_vec3_dot(glms_vec3_abs(normal), shape->size)) return true;
    }
    return false;
}

static void choose_method(const Collector *collector, const Shape *shape, Sphere bounds,
                          float scale, BatchKey *key) {
    const DetailLimits *limits = &collector->limits;
    if (shape->kind == SHAPE_LINE) {
        key->method = DRAW_RIBBON;
        return;
    }
    if (shape->kind == SHAPE_MESH) {
        key->method = DRAW_MESH;
        if (detail_mesh_is_vertex_lit(limits, &collector->world->meshes[shape->mesh]))
            key->flags |= BATCH_VERTEX_LIT;
        return;
    }
    ScreenSize size = {bounds.radius * scale, shape_round_radius(shape) * scale, 1,
                       is_sliced(collector->frustum, shape, bounds)};
    bool wireframe = key->flags & SHAPE_WIREFRAME;
    if (scale > 1e9f && holds_viewer(collector, shape, bounds.center)) key->flags |= BATCH_INSIDE;
    if (shape->kind == SHAPE_CYLINDER && size.round_radius >= 1)
        size.tilt = cylinder_tilt(collector->frustum, shape, bounds.center);

    bool plain = !shape->texture && !(key->flags & BATCH_INSIDE) &&
                 (shape->kind == SHAPE_CUBE || shape_is_round(shape));
    key->method = plain ? detail_impostor(limits, shape->kind, wireframe, size) : DRAW_PRIMITIVE;
    if (key->method == DRAW_PRIMITIVE)
        key->model = detail_level(limits, shape->kind, wireframe, size);
    if (plain && shape->kind == SHAPE_CYLINDER && key->model > 0 && !wireframe && !size.sliced &&
        !limits->full) {
        key->method = DRAW_TUBE;
        key->model = detail_tube_level(limits, size);
    }
    if (detail_is_vertex_lit(limits, *key, size)) key->flags |= BATCH_VERTEX_LIT;
    if (detail_is_thin(limits, *key, size)) key->flags |= BATCH_THIN;
}

static inline void add_instances(Collector *collector, BatchKey key, Sphere bounds,
                                 const Instance *instances, size_t count) {
    if (count == 0) return;
    if (key.flags & BATCH_BLENDED) {
        blending_add(&collector->list->blending, collector->frustum, key, bounds, instances, count);
        return;
    }
    Batch *batch = draw_list_batch(collector->list, key);
    memcpy(arraddnptr(batch->instances, count), instances, count * sizeof *instances);
}

static void add_large_plane(Collector *collector, const Shape *shape, Sphere bounds, BatchKey key) {
    const Texture *texture = batch_texture(collector->world, key);
    Lighting lighting = key.flags & SHAPE_LIT ? collector->limits.lighting : LIGHTING_SUNS;
    LargePlaneOptions options = {texture_periods(texture),
                                 .checkered = shape->kind == SHAPE_PLANE && texture &&
                                              texture->kind == TEXTURE_CHECKER};
    SunlitFloor floor = {collector->pass, collector->frustum, collector->limits.cascades,
                         shape->position.y};
    if (key.flags & SHAPE_LIT && sunlit_can_test(floor.pass, floor.cascades, shape))
        options.floor = &floor;
    options.tiled = (options.checkered || options.floor || lighting == LIGHTING_HEADLAMP) &&
                    !collector->limits.full && large_plane_can_tile(collector->frustum);
    if (lighting == LIGHTING_SUNS || (lighting == LIGHTING_HEADLAMP && options.tiled))
        key.flags |= BATCH_VERTEX_LIT;

    LargePlaneCorners *corners = &collector->list->corners;
    large_plane_cut(corners, collector->frustum, shape, options);
    bool is_opaque = !(key.flags & BATCH_BLENDED);
    if (is_opaque) collector->last_large_plane = shape;
    collector->large_planes = screen_bounds_union(collector->large_planes, corners->whole);
    add_edges(collector, is_opaque ? corners->rim : corners->whole);

    size_t total = 0;
    for (int sunlit = 0; sunlit < 2; sunlit++, key.flags |= BATCH_SUNLIT) {
        const Instance *patterned = corners->patterned[sunlit],
                       *tiles = corners->checker_tiles[sunlit];
        key.method = DRAW_LARGE_PLANE;
        add_instances(collector, key, bounds, patterned, arrlenu(patterned));
        key.method = DRAW_CHECKER_TILE;
        add_instances(collector, key, bounds, tiles, arrlenu(tiles));
        total += arrlenu(patterned) + arrlenu(tiles);
    }
    collector->list->drawn += total > 0;
}

static vec3s relative(const Frustum *frustum, Vec3 point) {
    return vec3_to_floats(vec3_sub(point, frustum->eye));
}

// Offers a plane or grid as the largest. If it looks large too, adds it and returns true.
static bool add_flat(Collector *collector, const Shape *shape, Sphere bounds, BatchKey key,
                     float scale) {
    if (key.flags & SHAPE_WIREFRAME) return false;
    DrawList *list = collector->list;
    bool blended = key.flags & BATCH_BLENDED;
    largest_plane_offer(blended ? &list->blending.divider : &list->floor, collector->frustum,
                        shape);
    if (bounds.radius * scale <= LARGE_PLANE_RADIUS) return false;
    add_large_plane(collector, shape, bounds, key);
    return true;
}

// Shortens a segment to the part that is within `margin` of the first `plane_count` planes. False
// if none is.
static bool crop_segment(const Frustum *frustum, int plane_count, double margin, Vec3 *center,
                         Vec3 *span) {
    double from = -0.5, to = 0.5;
    for (const vec4s *plane = frustum->planes; plane < frustum->planes + plane_count; plane++) {
        Vec3 normal = {plane->x, plane->y, plane->z};
        double inside = vec3_dot(normal, *center) + plane->w + margin;
        double rate = vec3_dot(normal, *span);
        if (rate > 0) from = fmax(from, -inside / rate);
        if (rate < 0) to = fmin(to, -inside / rate);
    }
    if (from >= to) return false;
    *center = vec3_add_scaled(*center, *span, (from + to) / 2);
    *span = vec3_scale(*span, to - from);
    return true;
}

// From a long line's far ends, floats could not place the part that is in view.
static void crop_line(const Frustum *frustum, const Shape *line, Instance *instance) {
    Vec3 center = vec3_sub(line->position, frustum->eye), span = vec3_from_floats(line->size);
    if (!crop_segment(frustum, FRUSTUM_PLANES, 0, &center, &span)) return;
    instance->position = vec3_to_floats(center);
    instance->size = vec3_to_floats(span);
}

// A wire, a rail or a pipe, whose bounding sphere comes much nearer than it does itself.
static bool is_rod(const Collector *collector, const Shape *shape, BatchKey key, Sphere bounds) {
    const Frustum *frustum = collector->frustum;
    if (shape->kind != SHAPE_CYLINDER || shape->texture || key.flags & BATCH_BLENDED) return false;
    return 4 * bounds.radius * frustum->clip_w_slope > plane_at(&frustum->clip_w, bounds.center) &&
           shape->size.y > 8 * shape_round_radius(shape) && !collector->limits.full;
}

static void add_instance(Collector *collector, const Shape *shape, const Instance *instance,
                         BatchKey key, Sphere bounds, float scale) {
    choose_method(collector, shape, bounds, scale, &key);
    // An unrotated shape's shorter program is worth a batch of its own only if there are many.
    if (key.flags & BATCH_BLENDED || !collector->limits.crowded || method_is_instanced(key.method))
        key.flags |= SHAPE_ROTATED;
    collector->list->drawn++;
    add_instances(collector, key, bounds, instance, 1);
}

// Adds the part of a rod between the side planes, with the detail that its nearer end needs.
static void add_rod(Collector *collector, Shape rod, BatchKey key) {
    const Frustum *frustum = collector->frustum;
    Vec3 center = vec3_sub(rod.position, frustum->eye);
    Vec3 span = shape_turn(&rod, (Vec3){0, rod.size.y, 0});
    float round_radius = shape_round_radius(&rod);
    if (!crop_segment(frustum, SIDE_PLANES, 2 * round_radius, &center, &span)) return;
    rod.size.y = (float)vec3_length(span);
    float nearest = FLT_MAX;
    for (int end = -1; end <= 1; end += 2) {
        vec3s point = vec3_to_floats(vec3_add_scaled(center, span, end / 2.0));
        nearest = fminf(nearest, plane_at(&frustum->clip_w, point));
    }
    Instance instance = instance_make(&rod, vec3_to_floats(center));
    add_instance(collector, &rod, &instance, key,
                 (Sphere){instance.position, shape_bounding_radius(&rod)},
                 frustum_pixel_scale(frustum, nearest - round_radius * frustum->clip_w_slope));
}

static void add_shape(Collector *collector, const Shape *shape, int planes, uint8_t origin_flags) {
    const Frustum *frustum = collector->frustum;
    if (pass_draws_casters(collector->pass) &&
        !shape_casts_shadow(shape, collector->pass->caster_floor))
        return;
    Instance instance = instance_make(shape, relative(frustum, shape->position));
    Sphere bounds = {instance.position, shape_bounding_radius(shape)};
    vec3s half = shape->flags & SHAPE_ROTATED ? glms_vec3_broadcast(bounds.radius)
                                              : glms_vec3_scale(glms_vec3_abs(shape->size), 0.5f);
    if (shape->kind == SHAPE_MESH) {
        Box box = world_shape_bounds(collector->world, shape);
        half = box_half(box);
        bounds = (Sphere){relative(frustum, box_center(box)), glms_vec3_norm(half)};
    }
    if (!frustum_has_sphere(frustum, planes, bounds.center, bounds.radius) || shape->color.a == 0)
        return;

    BatchKey key = shape_key(collector->pass, shape, origin_flags);
    float nearest =
        plane_at(&frustum->clip_w, bounds.center) - bounds.radius * frustum->clip_w_slope;
    float scale = frustum_pixel_scale(frustum, nearest);

    bool flat = shape->kind == SHAPE_PLANE || shape->kind == SHAPE_GRID;
    if (flat && !(key.flags & BATCH_BLENDED))
        collector->opaque_planes++;
    else
        collector->lowest = glm_min(collector->lowest, bounds.center.y - half.y);
    if (flat && add_flat(collector, shape, bounds, key, scale)) return;
    add_edges_in_box(collector, bounds.center, half, bounds.radius * scale > LOOSE_BOUNDS_RADIUS);
    if (shape->kind == SHAPE_LINE && bounds.radius > LONG_LINE)
        crop_line(frustum, shape, &instance);
    if (is_rod(collector, shape, key, bounds))
        add_rod(collector, *shape, key);
    else
        add_instance(collector, shape, &instance, key, bounds, scale);
}

// Whether a batch of slivers, each under a pixel wide and a few long, covers much of its cell.
static bool is_crowd(const Frustum *frustum, const StaticBatch *batch, ScreenSize size,
                     vec3s center, vec3s half) {
    if (size.round_radius >= 0.5f || size.radius >= 5) return false;
    Vec3 back = vec3_normalize_or(frustum_to_viewer(frustum, vec3_from_floats(center)), (Vec3){0});
    double cell_area = 4 * (fabs(back.x) * half.y * half.z + fabs(back.y) * half.x * half.z +
                            fabs(back.z) * half.x * half.y);
    return 4.0 * batch->radius * batch->round_radius * batch->instances.count > 0.3 * cell_area;
}

// Adds each of a cell's batches that one impostor suits throughout. Returns a bit for each category
// added, and the bit of NO_CATEGORY if that leaves nothing in the cell.
static uint64_t add_cell(Collector *collector, const StaticCell *cell, vec3s center, vec3s half) {
    const Frustum *frustum = collector->frustum;
    float scale = frustum_box_pixel_scale(frustum, center, half);
    vec3s anchor = relative(frustum, collector->statics->anchor);
    float from_anchor =
        glms_vec3_norm_one(glms_vec3_sub(center, anchor)) + glms_vec3_norm_one(half);
    if (from_anchor * FLT_EPSILON * scale > STATIC_POSITION_ERROR) return 0;

    uint64_t added = 0;
    uint8_t forced = collector->pass->wireframe ? SHAPE_WIREFRAME : 0;
    bool sliced = frustum_slices_box(frustum, center, half);
    bool all = !cell->has_others;
    for (uint32_t i = 0; i < cell->batches.count; i++) {
        const StaticBatch *batch = &collector->statics->batches[cell->batches.first + i];
        if (pass_draws_casters(collector->pass) &&
            (batch->kind == SHAPE_LINE || batch->flags & SHAPE_NO_SHADOW))
            continue;
        BatchKey key = {.kind = batch->kind,
                        .flags = key_flags(collector->pass, batch->kind, batch->flags | forced)};
        ScreenSize size = {batch->radius * scale, batch->round_radius * scale, 1, sliced};
        key.method =
            detail_impostor(&collector->limits, batch->kind, key.flags & SHAPE_WIREFRAME, size);
        if (detail_is_vertex_lit(&collector->limits, key, size)) key.flags |= BATCH_VERTEX_LIT;
        if (key.method == DRAW_SLIVER && key.flags & BATCH_VERTEX_LIT &&
            collector->limits.multisampled && is_crowd(frustum, batch, size, center, half))
            key.flags |= BATCH_CROWD;
        if (key.method == DRAW_PRIMITIVE) {
            all = false;
            continue;
        }
        draw_ranges_add(&draw_list_batch(collector->list, key)->static_ranges, batch->instances);
        collector->list->drawn += (int)batch->instances.count;
        added |= UINT64_C(1) << batch->category;
    }
    if (added) {
        collector->lowest = glm_min(collector->lowest, center.y - half.y);
        add_edges_in_box(collector, center, half, false);
    }
    return added | (uint64_t)all << NO_CATEGORY;
}

// `in_cell` says that an ancestor was a cell, whose categories in `added` are drawn already.
static void add_node(Collector *collector, uint32_t index, int planes, bool in_cell,
                     uint64_t added) {
    const BvhNode *node = &collector->world->bvh.nodes[index];
    vec3s center = relative(collector->frustum, box_center(node->bounds));
    vec3s half = box_half(node->bounds);
    planes = frustum_cut_box(collector->frustum, planes, center, half);
    if (planes == OUTSIDE_FRUSTUM) return;

    const StaticBatches *statics = collector->statics;
    if (!in_cell && node->count <= CELL_CAPACITY) {
        in_cell = true;
        if (statics->cells)
            added =
                add_cell(collector, &statics->cells[statics->cell_of_node[index]], center, half);
        if (added >> NO_CATEGORY) return;
    }
    if (node->second && (planes || !in_cell)) {
        add_node(collector, index + 1, planes, in_cell, added);
        add_node(collector, node->second, planes, in_cell, added);
        return;
    }
    const Shape *shapes = &collector->world->statics.shapes[node->first];
    for (uint32_t i = 0; i < node->count; i++)
        if (!added || !(added >> static_batches_category(&shapes[i]) & 1))
            add_shape(collector, &shapes[i], planes, 0);
}

// Whether the only opaque plane is a level floor below the viewer and every other shape.
static bool has_backdrop(const Collector *collector, const View *view) {
    const Shape *floor = collector->last_large_plane;
    if (collector->limits.full || collector->opaque_planes != 1 || !floor ||
        pass_draws_casters(collector->pass))
        return false;
    if (view->has_projection_matrix || view->lens.far > view->lens.near * SAFE_DEPTH_RATIO)
        return false;
    double height = floor->position.y - view->eye.y;
    double rounding = 8 * FLT_EPSILON * (fabs(height) + fabs(view->eye.y) + 1);
    return !(floor->flags & SHAPE_ROTATED) && collector->list->floor.height.y > 0 &&
           collector->lowest >= height - rounding;
}

Frustum collect_frustum(const RenderPass *pass, const StaticBatches *statics) {
    if (pass_draws_casters(pass))
        return frustum_make(&pass->view, pass->target.width, pass->target.height, 1);
    const World *world = pass->world;
    float widest = fmaxf(shapes_widest_line(world->drawn.shapes, arrlenu(world->drawn.shapes)),
                         shapes_widest_line(pass->guides, pass->guide_count));
    double margin = fmaxf(widest, statics->widest_line) * pass->line_scale * 0.6 + 0.5;
    Frustum frustum = frustum_make(&pass->view, pass->target.width, pass->target.height, margin);
    // Beyond a fog of the background's colour nothing shows but guides.
    float *far = &frustum.planes[GLM_FAR].w;
    if (pass_has_fog(pass) && !pass->full_detail && pass->guide_count == 0 &&
        color_same_rgb(world->fog.color, world->sky.horizon))
        *far = fminf(*far, (float)fmax(world->fog.near, world->fog.far));
    return frustum;
}

void collect_shapes(DrawList *list, const RenderPass *pass, const Frustum *frustum,
                    const StaticBatches *statics, DetailLimits limits) {
    const World *world = pass->world;
    Collector collector = {list,
                           pass,
                           world,
                           frustum,
                           statics,
                           limits,
                           .lowest = FLT_MAX,
                           .edges = limits.bounds_edges ? SCREEN_BOUNDS_EMPTY : SCREEN_BOUNDS_FULL,
                           .large_planes = SCREEN_BOUNDS_EMPTY};
    draw_list_clear(list);

    if (arrlen(world->bvh.nodes) > 0 && pass->kind != PASS_DRAWN_CASTERS)
        add_node(&collector, 0, ALL_PLANES, false, 0);
    for (ptrdiff_t i = 0; pass->kind != PASS_STATIC_CASTERS && i < arrlen(world->drawn.shapes);
         i++) {
        const Shape *shape = &world->drawn.shapes[i];
        if (shape->layer == 0 || shape->layer == pass->layer)
            add_shape(&collector, shape, ALL_PLANES, BATCH_FRAME_TEXTURE);
    }
    for (int i = 0; i < pass->guide_count; i++)
        add_shape(&collector, &pass->guides[i], ALL_PLANES, BATCH_GUIDE);

    list->has_backdrop = has_backdrop(&collector, &pass->view);
    if (!list->has_backdrop) add_edges(&collector, collector.large_planes);
    list->edges = screen_bounds_pixels(collector.edges, frustum);
    if ((double)list->edges.width * list->edges.height >
        EDGES_SHARE * frustum->width * frustum->height)
        list->edges = screen_bounds_pixels(SCREEN_BOUNDS_FULL, frustum);
    blending_finish(&list->blending, &list->blended, &list->blended_instances);
}
