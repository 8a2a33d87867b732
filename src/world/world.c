#include "world/world.h"

#include "math/hash.h"

#include <assert.h>
#include <stdatomic.h>

// A mesh that static shapes use is never released, whatever the frame.
#define ALWAYS_USED UINT64_MAX

// Building a BVH of the drawn shapes costs about as much as testing each of them this many times.
enum { PICKS_BEFORE_BVH = 16 };

World *world_create(void) {
    // Worlds need a serial number, since a new one may get the address of one that was destroyed.
    static atomic_uint_fast64_t worlds_made;
    World *world = memory_new(1, sizeof *world);
    world->collider.world = world;
    world->serial = ++worlds_made;
    options_reset(&sky_options, &world->sky);
    world->lights[world->light_count++] = light_default(LIGHT_SUN);
    return world;
}

static void free_loaded(World *world) {
    for (ptrdiff_t i = 0; i < arrlen(world->loaded); i++) bvh_free(&world->loaded[i].bvh);
    arrfree(world->loaded);
}

void world_destroy(World *world) {
    if (!world) return;
    shapes_free(&world->statics);
    shapes_free(&world->drawn);
    shapes_free(&world->pending);
    free_loaded(world);
    bvh_free(&world->bvh);
    bvh_free(&world->drawn_bvh);
    bvh_free(&world->pick_bvh);
    motion_free(&world->motion);
    for (ptrdiff_t i = 0; i < arrlen(world->meshes); i++) mesh_free(&world->meshes[i]);
    arrfree(world->meshes);
    images_free(world->images);
    images_free(world->inherited_images);
    arrfree(world->drawn_solids);
    arrfree(world->pickable);
    arrfree(world->drawn_meshes);
    arrfree(world->free_meshes);
    free(world);
}

static Vec3 absolute(Vec3 v) {
    return (Vec3){fabs(v.x), fabs(v.y), fabs(v.z)};
}

// Half the size, along the world's axes, of a box that turns with the shape.
static Vec3 turned_half(const Shape *shape, Vec3 half) {
    if (!(shape->flags & SHAPE_ROTATED)) return half;
    double x = shape->rotation.x, y = shape->rotation.y, z = shape->rotation.z;
    double w = shape->rotation.w, s = 2 / (x * x + y * y + z * z + w * w);
    Vec3 rows[] = {{1 - s * (y * y + z * z), s * (x * y - w * z), s * (x * z + w * y)},
                   {s * (x * y + w * z), 1 - s * (x * x + z * z), s * (y * z - w * x)},
                   {s * (x * z - w * y), s * (y * z + w * x), 1 - s * (x * x + y * y)}};
    return (Vec3){vec3_dot(absolute(rows[0]), half), vec3_dot(absolute(rows[1]), half),
                  vec3_dot(absolute(rows[2]), half)};
}

Box world_shape_bounds(const World *world, const Shape *shape) {
    Vec3 center = shape->position, size = absolute(vec3_from_floats(shape->size));
    if (shape->kind == SHAPE_MESH) {
        Box bounds = world->meshes[shape->mesh].bounds;
        center = vec3_add(center, shape_turn(shape, vec3_mul(box_center(bounds), size)));
        size = vec3_mul(box_size(bounds), size);
    }
    return box_around(center, turned_half(shape, vec3_scale(size, 0.5)));
}

Box world_bounds(const World *world) {
    Box bounds = arrlen(world->bvh.nodes) > 0 ? world->bvh.nodes[0].bounds : BOX_EMPTY;
    for (ptrdiff_t i = 0; i < arrlen(world->drawn.shapes); i++)
        bounds = box_union(bounds, world_shape_bounds(world, &world->drawn.shapes[i]));
    return bounds;
}

static bool describe_shape(const void *world, const void *item, Box *bounds) {
    const Shape *shape = item;
    *bounds = world_shape_bounds(world, shape);
    return shape->flags & SHAPE_SOLID;
}

static void build_bvh(const World *world, Bvh *bvh, Shape *shapes, size_t count) {
    bvh_build(bvh, (BvhItems){shapes, count, sizeof(Shape), describe_shape, world});
}

// The new shapes merge with earlier ranges that are not much longer, as a binary counter carries.
// So there are few ranges, and each shape goes into only a few BVH builds.
void world_index_loaded(World *world) {
    if (world->phase != WORLD_LOADING) return;
    size_t total = arrlenu(world->statics.shapes);
    size_t first =
        arrlen(world->loaded) ? arrlast(world->loaded).first + arrlast(world->loaded).count : 0;
    if (first == total) return;
    while (arrlen(world->loaded) > 0 && arrlast(world->loaded).count <= 2 * (total - first)) {
        LoadedRange merged = arrpop(world->loaded);
        first = merged.first;
        bvh_free(&merged.bvh);
    }
    LoadedRange range = {.first = first, .count = total - first};
    build_bvh(world, &range.bvh, world->statics.shapes + first, range.count);
    bvh_trim(&range.bvh);
    arrput(world->loaded, range);
}

void world_prepare_pick(World *world) {
    if (++world->picks != PICKS_BEFORE_BVH) return;
    arrappend(world->pickable, world->drawn.shapes, arrlenu(world->drawn.shapes));
    build_bvh(world, &world->pick_bvh, world->pickable, arrlenu(world->pickable));
}

void world_seal(World *world) {
    assert(world->phase == WORLD_LOADING);
    free_loaded(world);
    build_bvh(world, &world->bvh, world->statics.shapes, arrlenu(world->statics.shapes));
    bvh_trim(&world->bvh);
    world->last_static_id = world->last_id;
    world->phase = WORLD_BETWEEN_FRAMES;
}

// Frees the slots of meshes that the last whole frame does not show, keeping their memory.
static void release_meshes(World *world) {
    for (ptrdiff_t i = arrlen(world->drawn_meshes) - 1; i >= 0; i--) {
        Mesh *mesh = &world->meshes[world->drawn_meshes[i]];
        if (mesh->last_use >= world->frame) continue;
        world->triangle_count -= arrlenu(mesh->triangles);
        arrclear(mesh->triangles);
        mesh->revision = 0;
        arrput(world->free_meshes, world->drawn_meshes[i]);
        arrdelswap(world->drawn_meshes, i);
    }
}

void world_begin_frame(World *world) {
    assert(world->phase != WORLD_LOADING);
    shapes_clear(&world->pending);
    world->last_id = world->last_static_id;
    world->phase = WORLD_DRAWING;
}

void world_end_frame(World *world, double dt) {
    assert(world->phase == WORLD_DRAWING);
    world->phase = WORLD_BETWEEN_FRAMES;
    world->frame++;
    ShapeList previous = world->drawn;
    world->drawn = world->pending;
    world->pending = previous;

    world->picks = 0;
    arrclear(world->pickable);
    arrclear(world->drawn_solids);
    for (ptrdiff_t i = 0; !world->ignores_drawn_solids && i < arrlen(world->drawn.shapes); i++)
        if (world->drawn.shapes[i].flags & SHAPE_SOLID)
            arrput(world->drawn_solids, world->drawn.shapes[i]);
    motion_track(&world->motion, world->drawn_solids, arrlenu(world->drawn_solids), world->meshes,
                 dt);
    build_bvh(world, &world->drawn_bvh, world->drawn_solids, arrlenu(world->drawn_solids));
    release_meshes(world);
}

void world_place_lights(World *world, Vec3 eye) {
    for (int i = 0; i < world->light_count; i++)
        if (world->lights[i].kind == LIGHT_AT_CAMERA) world->lights[i].position = eye;
}

static ShapeList *open_list(World *world) {
    assert(world->phase != WORLD_BETWEEN_FRAMES);
    return world->phase == WORLD_LOADING ? &world->statics : &world->pending;
}

static bool check_shape_limit(const World *world, int count, Error *error) {
    ptrdiff_t used = arrlen(world->statics.shapes) + arrlen(world->statics.labels) +
                     arrlen(world->pending.shapes) + arrlen(world->pending.labels);
    if (used + count <= WORLD_SHAPE_LIMIT) return true;
    return error_set(error, "too many shapes: the limit is %d million",
                     WORLD_SHAPE_LIMIT / 1000000);
}

uint32_t world_add(World *world, const Shape *shapes, int count, const Texture *texture,
                   Error *error) {
    if (!check_shape_limit(world, count, error)) return 0;
    ShapeList *list = open_list(world);
    uint32_t id = ++world->last_id;
    uint32_t texture_number = texture && count > 0 ? shapes_add_texture(list, texture) : 0;
    for (int i = 0; i < count; i++) {
        arrput(list->shapes, shapes[i]);
        arrlast(list->shapes).id = id;
        arrlast(list->shapes).texture = texture_number;
    }
    return id;
}

bool world_add_part(World *world, const Shape *shape, const Texture *texture, Error *error) {
    if (!check_shape_limit(world, 1, error)) return false;
    world->last_id--;
    return world_add(world, shape, 1, texture, error) != 0;
}

bool world_add_label(World *world, Label label, const char *text, Error *error) {
    ShapeList *list = open_list(world);
    if (!check_shape_limit(world, 1, error)) return false;
    if (arrlenu(list->text) + strlen(text) >= WORLD_TEXT_LIMIT)
        return error_set(error, "too much text in labels: the limit is %d MiB",
                         WORLD_TEXT_LIMIT >> 20);
    label.text = shapes_add_text(list, text);
    arrput(list->labels, label);
    return true;
}

bool world_add_screen_mark(World *world, ScreenMark mark, const char *text, Error *error) {
    ShapeList *list = open_list(world);
    if (arrlen(list->screen_marks) == SCREEN_MARK_LIMIT)
        return error_set(error, "too much drawn on the screen: the limit is %d calls a frame",
                         SCREEN_MARK_LIMIT);
    if (strlen(text) > SCREEN_TEXT_LIMIT)
        return error_set(error, "this text is too long: the limit is %d bytes", SCREEN_TEXT_LIMIT);
    mark.text = shapes_add_text(list, text);
    arrput(list->screen_marks, mark);
    return true;
}

static uint32_t take_mesh_slot(World *world) {
    if (arrlen(world->free_meshes) > 0) return arrpop(world->free_meshes);
    arrput(world->meshes, (Mesh){0});
    return (uint32_t)arrlen(world->meshes) - 1;
}

// If the slot holds that mesh, keeps it for the shapes that are being added.
static bool keep_mesh(World *world, uint32_t slot, uint64_t hash) {
    if (slot >= arrlenu(world->meshes) || world->meshes[slot].revision != hash) return false;
    if (world->meshes[slot].last_use != ALWAYS_USED)
        world->meshes[slot].last_use = world->frame + 1;
    return true;
}

DrawnCount world_drawn_count(const World *world) {
    return (DrawnCount){arrlenu(world->pending.shapes), arrlenu(world->pending.labels)};
}

void world_set_layer(World *world, DrawnCount since, int layer) {
    for (size_t i = since.shapes; i < arrlenu(world->pending.shapes); i++)
        world->pending.shapes[i].layer = (uint8_t)layer;
    for (size_t i = since.labels; i < arrlenu(world->pending.labels); i++)
        world->pending.labels[i].layer = (uint8_t)layer;
}

static bool count_triangles(World *world, size_t count, Error *error) {
    if (world->triangle_count + count > WORLD_TRIANGLE_LIMIT)
        return error_set(
            error, "too many triangles in meshes, terrains and models: the limit is %d million",
            WORLD_TRIANGLE_LIMIT / 1000000);
    world->triangle_count += count;
    return true;
}

static uint32_t *recent_mesh(World *world, uint64_t hash) {
    return &world->mesh_cache[(hash >> 1) % MESH_CACHE_SLOTS];
}

// A slot for a mesh that is about to be built; NULL at the limit.
static Mesh *new_mesh(World *world, uint64_t hash, size_t triangle_count, Error *error) {
    if (!count_triangles(world, triangle_count, error)) return NULL;
    uint32_t slot = *recent_mesh(world, hash) = take_mesh_slot(world);
    Mesh *mesh = &world->meshes[slot];
    mesh->revision = hash;
    mesh->last_use = world->phase == WORLD_LOADING ? ALWAYS_USED : world->frame + 1;
    if (world->phase != WORLD_LOADING) arrput(world->drawn_meshes, slot);
    return mesh;
}

bool world_add_mesh(World *world, const MeshSource *source, uint64_t hash, uint32_t *slot,
                    Error *error) {
    if (keep_mesh(world, *slot, hash)) return true;
    if (!keep_mesh(world, *recent_mesh(world, hash), hash)) {
        Mesh *mesh = new_mesh(world, hash, source->triangle_count, error);
        if (!mesh) return false;
        mesh_build(mesh, source);
        if (world->phase == WORLD_LOADING) bvh_trim(&mesh->bvh);
    }
    *slot = *recent_mesh(world, hash);
    return true;
}

bool world_add_model(World *world, const Model *model, WorldModel *added, Error *error) {
    size_t triangles = 0, pixels = 0;
    for (ptrdiff_t i = 0; i < arrlen(model->meshes); i++)
        triangles += arrlenu(model->meshes[i].mesh.triangles);
    // Models that share a texture file share its pixels, which count once.
    for (ptrdiff_t i = 0; i < arrlen(model->images); i++)
        if (images_find(world->images, model->images[i].revision) < 0)
            pixels += (size_t)model->images[i].width * model->images[i].height;
    if (pixels > WORLD_PIXEL_LIMIT - world->pixel_count)
        return error_set(error, "too many textures: together they may take 2 GiB");
    if (!count_triangles(world, triangles, error)) return false;
    world->pixel_count += pixels;

    *added = (WorldModel){model, (uint32_t)arrlen(world->meshes), (uint32_t)arrlen(world->images)};
    for (ptrdiff_t i = 0; i < arrlen(model->meshes); i++) {
        Mesh mesh = model->meshes[i].mesh;
        mesh.borrowed = true;
        mesh.last_use = ALWAYS_USED;
        mesh.material.emission_image += added->first_image;
        arrput(world->meshes, mesh);
    }
    Image *images = images_share(model->images);
    arrappend(world->images, images, arrlenu(images));
    arrfree(images);
    return true;
}

static bool distort_mesh(World *world, const Matrix *matrix, uint32_t *slot, Error *error) {
    Mesh from = world->meshes[*slot];
    uint64_t hash = hash_bytes(from.revision, matrix, sizeof *matrix) | 1;
    if (!keep_mesh(world, *recent_mesh(world, hash), hash)) {
        Mesh *mesh = new_mesh(world, hash, arrlenu(from.triangles), error);
        if (!mesh) return false;
        mesh_distort(mesh, &from, matrix);
        mesh_finish(mesh);
    }
    *slot = *recent_mesh(world, hash);
    return true;
}

bool world_transform_mesh(World *world, const Transform *transform, Shape *shape, Error *error) {
    Distortion distortion = {.kind = DISTORTION_NONE};
    if (transform->similar) {
        if (!transform_shape(transform, shape, error)) return false;
    } else {
        Matrix matrix = shape_matrix(shape);
        matrix = matrix_multiply(&transform->matrix, &matrix);
        distortion = shape_set_matrix(shape, &matrix);
    }
    double reach = vec3_length(shape->position) + vec3_length(vec3_from_floats(shape->size));
    if (!(reach <= WORLD_EXTENT))
        return error_set(error, "a shape must be within %g m of the origin", WORLD_EXTENT);
    return distortion.kind == DISTORTION_NONE ||
           distort_mesh(world, &distortion.matrix, &shape->mesh, error);
}

void world_inherit_images(World *world, const Image *images) {
    assert(!world->inherited_images);
    world->inherited_images = images_share(images);
}

bool world_add_image(World *world, ImageFile file, uint32_t *index, Error *error) {
    Image image;
    size_t room = WORLD_PIXEL_LIMIT - world->pixel_count;
    if (!image_open(&image, file, world->inherited_images, room, error)) return false;
    world->pixel_count += (size_t)image.width * image.height;
    *index = (uint32_t)arrlen(world->images);
    arrput(world->images, image);
    return true;
}
