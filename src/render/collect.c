#include "render/collect.h"

// A plane that reaches more pixels than this is cropped and drawn by itself.
#define SHEET_REACH 256

// In metres.
#define LONG_LINE 1000

// Resident positions are floats. They serve while their rounding is below this part of a pixel.
#define RESIDENT_ERROR 0.02f

// With more range than this the depth buffer may fail to tell surfaces apart, which has to show.
#define SOUND_DEPTH_RANGE 1e5

typedef struct Collector {
    DrawList *list;
    const World *world;
    const Frustum *sight;
    const Cells *cells;
    DetailLimits limits;
    uint8_t forced_flags;
    float lowest; // No collected shape, opaque planes apart, reaches below this height.
    int opaque_planes;
    const Shape *last_sheet; // Of the opaque ones.
} Collector;

static bool is_blended(const World *world, const Shape *shape, BatchKey key) {
    if (shape->color.a < 255 || shape->kind == SHAPE_GRID) return true;
    if (shape->kind == SHAPE_MESH && world->meshes[shape->mesh].translucent) return true;
    const Texture *texture = batch_texture(world, key);
    if (!texture) return false;
    if (texture->kind == TEXTURE_IMAGE) return world->images[texture->image].translucent;
    return texture->colors[0].a < 255 || texture->colors[1].a < 255;
}

static uint8_t batch_flags(const Collector *collector, ShapeKind kind, uint8_t shape_flags) {
    if (kind == SHAPE_LINE || kind == SHAPE_GRID) return shape_flags & SHAPE_ROTATED;
    uint8_t flags = (shape_flags | collector->forced_flags) & ~SHAPE_SOLID;
    // Edges have no normals, but those of a mesh may be so many that they make a surface.
    return flags & SHAPE_WIREFRAME && kind != SHAPE_MESH ? flags & ~SHAPE_LIT : flags;
}

static void lower_to(Collector *collector, float height) {
    if (height < collector->lowest) collector->lowest = height;
}

static bool holds_viewer(const Collector *collector, const Shape *shape, vec3s center) {
    if (collector->sight->viewer.w == 0) return false;
    Vec3 p = shape_unturn(shape, frustum_to_viewer(collector->sight, vec3_from_floats(center)));
    return 2 * fabs(p.x) < shape->size.x && 2 * fabs(p.y) < shape->size.y &&
           2 * fabs(p.z) < shape->size.z;
}

// The cosine between the axis and the line of sight, at whichever end it is larger.
static float cylinder_tilt(const Frustum *sight, const Shape *shape, vec3s center) {
    Vec3 back = frustum_to_viewer(sight, vec3_from_floats(center));
    double along = vec3_dot(back, shape_turn(shape, (Vec3){0, 1, 0}));
    double beside_squared = vec3_dot(back, back) - along * along;
    along = fabs(along) + shape->size.y / 2 * sight->viewer.w;
    return (float)(along / sqrt(beside_squared + along * along + 1e-30));
}

static bool is_sliced(const Frustum *sight, const Shape *shape, Bounds bounds) {
    for (const HalfSpace *plane = sight->depth_planes; plane < sight->depth_planes + 2; plane++) {
        float distance = fabsf(half_space_at(plane, bounds.center));
        if (distance > bounds.reach) continue;
        Vec3 normal = shape_unturn(shape, (Vec3){plane->a[0], plane->a[1], plane->a[2]});
        vec3s size = shape->size;
        if (2 * distance <=
            fabs(normal.x) * size.x + fabs(normal.y) * size.y + fabs(normal.z) * size.z)
            return true;
    }
    return false;
}

static void choose_form(const Collector *collector, const Shape *shape, Bounds bounds, float zoom,
                        BatchKey *key) {
    const DetailLimits *limits = &collector->limits;
    if (shape->kind == SHAPE_LINE) {
        key->form = FORM_RIBBON;
        return;
    }
    if (shape->kind == SHAPE_MESH) {
        key->form = FORM_MESH;
        key->model = shape->mesh;
        if (detail_mesh_is_coarse(limits, &collector->world->meshes[shape->mesh]))
            key->flags |= BATCH_COARSE;
        return;
    }
    Apparent size = {bounds.reach * zoom, shape_girth(shape) * zoom, 1,
                     is_sliced(collector->sight, shape, bounds)};
    bool wireframe = key->flags & SHAPE_WIREFRAME;
    if (zoom > 1e9f && holds_viewer(collector, shape, bounds.center)) key->flags |= BATCH_INSIDE;
    if (shape->kind == SHAPE_CYLINDER && size.girth >= 1)
        size.tilt = cylinder_tilt(collector->sight, shape, bounds.center);

    bool plain = !shape->texture && !(key->flags & BATCH_INSIDE) &&
                 (shape->kind == SHAPE_CUBE || shape_is_round(shape));
    key->form = plain ? detail_stand_in(limits, shape->kind, wireframe, size) : FORM_PRIMITIVE;
    if (key->form == FORM_PRIMITIVE)
        key->model = detail_level(limits, shape->kind, wireframe, size);
    if (plain && shape->kind == SHAPE_CYLINDER && key->model > 0 && !wireframe && !size.sliced &&
        !limits->full) {
        key->form = FORM_TUBE;
        key->model = detail_tube_level(limits, size);
    }
    if (detail_is_coarse(limits, *key, size)) key->flags |= BATCH_COARSE;
}

static inline void add_records(Collector *collector, BatchKey key, Bounds bounds,
                               const Record *records, size_t count) {
    if (count == 0) return;
    if (key.flags & BATCH_BLENDED) {
        blending_add(&collector->list->blending, collector->sight, key, bounds, records, count);
        return;
    }
    Batch *batch = draw_list_batch(collector->list, key);
    memcpy(arraddnptr(batch->records, count), records, count * sizeof *records);
}

static void add_sheet(Collector *collector, const Shape *shape, Bounds bounds, BatchKey key) {
    const Texture *texture = batch_texture(collector->world, key);
    Lighting lighting = key.flags & SHAPE_LIT ? collector->limits.lighting : LIGHTING_EVEN;
    SheetPlan plan = {texture_turns(texture), .checkered = shape->kind == SHAPE_PLANE && texture &&
                                                           texture->kind == TEXTURE_CHECKER};
    plan.tiled = (plan.checkered || lighting == LIGHTING_GENTLE) && !collector->limits.full &&
                 sheet_can_tile(collector->sight);
    if (lighting == LIGHTING_EVEN || (lighting == LIGHTING_GENTLE && plan.tiled))
        key.flags |= BATCH_COARSE;

    if (!(key.flags & BATCH_BLENDED)) collector->last_sheet = shape;

    SheetCorners *corners = &collector->list->corners;
    sheet_cut(corners, collector->sight, shape, plan);
    collector->list->drawn += arrlen(corners->patterned) + arrlen(corners->edged) > 0;
    key.form = FORM_SHEET;
    add_records(collector, key, bounds, corners->patterned, arrlenu(corners->patterned));
    key.form = FORM_TILE;
    add_records(collector, key, bounds, corners->edged, arrlenu(corners->edged));
}

static vec3s relative(const Frustum *sight, Vec3 point) {
    return vec3_to_floats(vec3_sub(point, sight->eye));
}

// Takes note of a plane or grid, and adds it as a sheet if it looks large enough.
static bool add_flat(Collector *collector, const Shape *shape, Bounds bounds, BatchKey key,
                     float zoom) {
    if (key.flags & SHAPE_WIREFRAME) return false;
    DrawList *list = collector->list;
    bool blended = key.flags & BATCH_BLENDED;
    largest_plane_offer(blended ? &list->blending.divider : &list->floor, collector->sight, shape);
    if (bounds.reach * zoom <= SHEET_REACH) return false;
    add_sheet(collector, shape, bounds, key);
    return true;
}

// Shortens a segment to the part that is within `margin` of the first `plane_count` planes. False
// if none is.
static bool crop_segment(const Frustum *sight, int plane_count, double margin, Vec3 *center,
                         Vec3 *span) {
    double from = -0.5, to = 0.5;
    for (const HalfSpace *plane = sight->planes; plane < sight->planes + plane_count; plane++) {
        Vec3 normal = {plane->a[0], plane->a[1], plane->a[2]};
        double inside = vec3_dot(normal, *center) + plane->d + margin;
        double rate = vec3_dot(normal, *span);
        if (rate > 0) from = fmax(from, -inside / rate);
        if (rate < 0) to = fmin(to, -inside / rate);
    }
    if (from >= to) return false;
    *center = vec3_add_scaled(*center, *span, (from + to) / 2);
    *span = vec3_scale(*span, to - from);
    return true;
}

// Floats could not place the part of a long line that is in view from its far ends.
static void crop_line(const Frustum *sight, const Shape *line, Record *record) {
    Vec3 center = vec3_sub(line->position, sight->eye), span = vec3_from_floats(line->size);
    if (!crop_segment(sight, FRUSTUM_PLANES, 0, &center, &span)) return;
    record->position = vec3_to_floats(center);
    record->size = vec3_to_floats(span);
}

// A wire, a rail or a pipe, whose bounding sphere comes much nearer than it does itself.
static bool is_rod(const Collector *collector, const Shape *shape, BatchKey key, Bounds bounds) {
    const Frustum *sight = collector->sight;
    if (shape->kind != SHAPE_CYLINDER || shape->texture || key.flags & BATCH_BLENDED) return false;
    return 4 * bounds.reach * sight->divisor_slope >
               half_space_at(&sight->divisor, bounds.center) &&
           shape->size.y > 8 * shape_girth(shape) && !collector->limits.full;
}

static void add_form(Collector *collector, const Shape *shape, const Record *record, BatchKey key,
                     Bounds bounds, float zoom) {
    choose_form(collector, shape, bounds, zoom, &key);
    // An unturned shape's shorter program is worth a batch of its own only if there are many.
    if (key.flags & BATCH_BLENDED || !collector->limits.crowded || form_is_instanced(key.form))
        key.flags |= SHAPE_ROTATED;
    collector->list->drawn++;
    add_records(collector, key, bounds, record, 1);
}

// Adds the part that is between the sides of the view, with the detail that its nearer end needs.
static void add_rod(Collector *collector, Shape rod, BatchKey key) {
    const Frustum *sight = collector->sight;
    Vec3 center = vec3_sub(rod.position, sight->eye);
    Vec3 span = shape_turn(&rod, (Vec3){0, rod.size.y, 0});
    float girth = shape_girth(&rod);
    if (!crop_segment(sight, SIDE_PLANES, 2 * girth, &center, &span)) return;
    rod.size.y = (float)vec3_length(span);
    float nearest = FLT_MAX;
    for (int end = -1; end <= 1; end += 2) {
        vec3s point = vec3_to_floats(vec3_add_scaled(center, span, end / 2.0));
        nearest = fminf(nearest, half_space_at(&sight->divisor, point));
    }
    Record record = record_make(&rod, vec3_to_floats(center));
    add_form(collector, &rod, &record, key, (Bounds){record.position, shape_reach(&rod)},
             frustum_zoom(sight, nearest - girth * sight->divisor_slope));
}

static void add_shape(Collector *collector, const Shape *shape, int planes, uint8_t origin_flags) {
    const Frustum *sight = collector->sight;
    Record record = record_make(shape, relative(sight, shape->position));
    Bounds bounds = {record.position, shape_reach(shape)};
    float drop = shape->flags & SHAPE_ROTATED ? bounds.reach : fabsf(shape->size.y) / 2;
    if (shape->kind == SHAPE_MESH) {
        Box box = world_shape_bounds(collector->world, shape);
        bounds = (Bounds){relative(sight, box_center(box)), (float)vec3_length(box_size(box)) / 2};
        drop = (float)box_size(box).y / 2;
    }
    if (!frustum_has_sphere(sight, planes, bounds.center, bounds.reach) || shape->color.a == 0)
        return;

    BatchKey key = {.kind = shape->kind, .texture = shape->texture};
    key.flags = batch_flags(collector, shape->kind, shape->flags) |
                (origin_flags & (shape->texture ? ~0 : ~BATCH_DRAWN));
    if (is_blended(collector->world, shape, key)) key.flags |= BATCH_BLENDED;
    float nearest =
        half_space_at(&sight->divisor, bounds.center) - bounds.reach * sight->divisor_slope;
    float zoom = frustum_zoom(sight, nearest);

    bool flat = shape->kind == SHAPE_PLANE || shape->kind == SHAPE_GRID;
    if (flat && !(key.flags & BATCH_BLENDED))
        collector->opaque_planes++;
    else
        lower_to(collector, bounds.center.y - drop);
    if (flat && add_flat(collector, shape, bounds, key, zoom)) return;
    if (shape->kind == SHAPE_LINE && bounds.reach > LONG_LINE) crop_line(sight, shape, &record);
    if (is_rod(collector, shape, key, bounds))
        add_rod(collector, *shape, key);
    else
        add_form(collector, shape, &record, key, bounds, zoom);
}

// Adds those of a cell's runs that one form suits throughout. Returns their sorts, a bit each, with
// NO_SORT's set too if that leaves nothing in the cell.
static unsigned add_runs(Collector *collector, const Cell *cell, vec3s center, vec3s half) {
    const Frustum *sight = collector->sight;
    float zoom = frustum_zoom_of_box(sight, center, half);
    vec3s anchor = relative(sight, collector->cells->anchor);
    float from_anchor = fabsf(center.x - anchor.x) + fabsf(center.y - anchor.y) +
                        fabsf(center.z - anchor.z) + half.x + half.y + half.z;
    if (from_anchor * FLT_EPSILON * zoom > RESIDENT_ERROR) return 0;

    unsigned added = 0;
    bool sliced = frustum_slices_box(sight, center, half);
    bool all = !cell->has_others;
    for (uint32_t i = 0; i < cell->runs.count; i++) {
        const CellRun *run = &collector->cells->runs[cell->runs.first + i];
        BatchKey key = {.kind = run->kind, .flags = batch_flags(collector, run->kind, run->flags)};
        Apparent size = {run->reach * zoom, run->girth * zoom, 1, sliced};
        key.form =
            detail_stand_in(&collector->limits, run->kind, key.flags & SHAPE_WIREFRAME, size);
        if (detail_is_coarse(&collector->limits, key, size)) key.flags |= BATCH_COARSE;
        if (key.form == FORM_PRIMITIVE) {
            all = false;
            continue;
        }
        spans_add(&draw_list_batch(collector->list, key)->resident, run->records);
        collector->list->drawn += (int)run->records.count;
        added |= 1u << run->sort;
    }
    if (added) lower_to(collector, center.y - half.y);
    return added | (unsigned)all << NO_SORT;
}

// `in_cell` says that a node above was a cell, of which the sorts in `added` are dealt with.
static void add_node(Collector *collector, uint32_t index, int planes, bool in_cell,
                     unsigned added) {
    const BvhNode *node = &collector->world->index.nodes[index];
    vec3s center = relative(collector->sight, box_center(node->bounds));
    vec3s half = box_half(node->bounds);
    planes = planes_cutting_box(collector->sight->planes, planes, center, half);
    if (planes == OUT_OF_SIGHT) return;

    const Cells *cells = collector->cells;
    if (!in_cell && node->count <= CELL_CAPACITY) {
        in_cell = true;
        if (cells->cells)
            added = add_runs(collector, &cells->cells[cells->cell_of_node[index]], center, half);
        if (added >> NO_SORT) return;
    }
    if (node->second && (planes || !in_cell)) {
        add_node(collector, index + 1, planes, in_cell, added);
        add_node(collector, node->second, planes, in_cell, added);
        return;
    }
    const Shape *shapes = &collector->world->statics.shapes[node->first];
    for (uint32_t i = 0; i < node->count; i++)
        if (!added || !(added >> cells_sort_of(&shapes[i]) & 1))
            add_shape(collector, &shapes[i], planes, 0);
}

// A lone level floor with everything above it, the eye too, hides nothing.
static bool has_backdrop(const Collector *collector, const View *view) {
    const Shape *floor = collector->last_sheet;
    if (collector->limits.full || collector->opaque_planes != 1 || !floor) return false;
    if (view->has_projection_matrix || view->lens.far > view->lens.near * SOUND_DEPTH_RANGE)
        return false;
    double height = floor->position.y - view->eye.y;
    double rounding = 8 * FLT_EPSILON * (fabs(height) + fabs(view->eye.y) + 1);
    return !(floor->flags & SHAPE_ROTATED) && collector->list->floor.height.a[1] > 0 &&
           collector->lowest >= height - rounding;
}

void collect_shapes(DrawList *list, const RenderJob *job, const Frustum *sight, const Cells *cells,
                    DetailLimits limits) {
    const World *world = job->world;
    const Pane *pane = job->pane;
    Collector collector = {list, world, sight, cells, limits, .lowest = FLT_MAX};
    draw_list_clear(list);

    collector.forced_flags = job->wireframe ? SHAPE_WIREFRAME : 0;
    if (arrlen(world->index.nodes) > 0) add_node(&collector, 0, ALL_PLANES, false, 0);
    for (ptrdiff_t i = 0; i < arrlen(world->drawn.shapes); i++) {
        const Shape *shape = &world->drawn.shapes[i];
        if (shape->layer == 0 || shape->layer == pane->layer)
            add_shape(&collector, shape, ALL_PLANES, BATCH_DRAWN);
    }
    collector.forced_flags = 0;
    for (int i = 0; i < pane->guide_count; i++)
        add_shape(&collector, &pane->guides[i], ALL_PLANES, BATCH_GUIDE);

    list->has_backdrop = has_backdrop(&collector, &pane->view);
    blending_finish(&list->blending, &list->blended, &list->item_records);
}
