// Everything in a scene but its cameras, as plain data with no GL. Other layers read the fields and
// change them only through these functions, apart from those from `sky` to `intangible`.
//
// A world is loaded, sealed, then given frames. What is added before the seal is static and never
// changes again. What is added between world_begin_frame and world_end_frame replaces `drawn` at
// the end, so a frame that fails leaves the last whole picture, and a cast made during a step hits
// drawn shapes where they stood on the frame before.
#pragma once

#include "world/collide/motion.h"
#include "world/image.h"
#include "world/light.h"
#include "world/model.h"
#include "world/shape_list.h"
#include "world/transform.h"

enum {
    WORLD_SHAPE_LIMIT = 10 * 1000 * 1000,    // Static ones and one frame's, labels included.
    WORLD_TRIANGLE_LIMIT = 20 * 1000 * 1000, // Of all the different meshes in use.
    WORLD_PIXEL_LIMIT = 2 * IMAGE_SIDE_LIMIT * IMAGE_SIDE_LIMIT, // Of all images.
    WORLD_TEXT_LIMIT = 64 << 20, // Bytes of static labels, and of one frame's.
    MESH_CACHE_SLOTS = 1024,
};

typedef enum WorldPhase { WORLD_LOADING, WORLD_BETWEEN_FRAMES, WORLD_DRAWING } WorldPhase;

// A range of the static shapes with a BVH of its own, for casts that are made while loading.
typedef struct LoadedRange {
    size_t first, count;
    Bvh bvh;
} LoadedRange;

// What cameras are given in place of the whole world; see collide/collider.h.
typedef struct Collider {
    const struct World *world;
} Collider;

typedef struct World {
    uint64_t serial; // Never 0, and different for every world that the process makes.
    uint64_t frame;  // How many times `drawn` has been replaced.

    ShapeList statics; // In the order of `bvh`, once sealed.
    Bvh bvh;
    ShapeList drawn;      // The last whole frame's, in the order of their calls.
    MotionTracker motion; // How its solids moved since the frame before.
    Collider collider;

    Mesh *meshes;  // An array. A slot is used again once no shape needs it: watch its revision.
    Image *images; // An array that only grows, of images that never change.

    Sky sky;
    Fog fog;
    Light lights[LIGHT_LIMIT];
    int light_count;
    bool has_solid_model;      // A level, whose floor a camera is put on when it starts to walk.
    bool ignores_drawn_solids; // While set, a frame's solids are neither tracked nor met.
    bool intangible; // While set, nothing counts as solid, as if the camera were in open space.

    // The rest is private to src/world.
    WorldPhase phase;
    LoadedRange *loaded; // An array, emptied by the seal.
    ShapeList pending;   // The frame that is being drawn.
    Shape *drawn_solids; // An array: the solid ones of `drawn`, in the order of `drawn_bvh`.
    Bvh drawn_bvh;
    Shape *pickable; // An array: all of `drawn`, in the order of `pick_bvh`, after many picks.
    Bvh pick_bvh;
    uint64_t picks; // How many there have been since `drawn` was replaced.
    uint32_t last_id, last_static_id;
    uint32_t *drawn_meshes;                // An array of the slots that only drawn shapes use.
    uint32_t *free_meshes;                 // An array of the unused slots.
    uint32_t mesh_cache[MESH_CACHE_SLOTS]; // Recent meshes by hash, to share them.
    Image *inherited_images;               // An array.
    size_t triangle_count, pixel_count;
} World;

// An empty world with the default sky and light, ready to load.
World *world_create(void);
void world_destroy(World *world);

// Lets casts hit the shapes that have been loaded so far. Calling it after every shape is fine.
void world_index_loaded(World *world);

// Call it before each cast with `all` set, so that many such casts in a frame stay quick.
void world_prepare_pick(World *world);

// Ends loading, and builds the BVH of the static shapes.
void world_seal(World *world);

// A frame that is begun and never ended is dropped when the next begins. `dt` is the seconds
// since the last whole frame.
void world_begin_frame(World *world);
void world_end_frame(World *world, double dt);

// Moves the lights that are at the camera.
void world_place_lights(World *world, Vec3 eye);

// Adds the shapes of one call, while loading or drawing, all with `texture` unless it is NULL.
// Returns the id that they share, or 0 with an error at the limit.
uint32_t world_add(World *world, const Shape *shapes, int count, const Texture *texture,
                   Error *error);

// Adds one more shape to the last call's, with a texture of its own.
bool world_add_part(World *world, const Shape *shape, const Texture *texture, Error *error);

// These copy the text.
bool world_add_label(World *world, Label label, const char *text, Error *error);
bool world_add_screen_mark(World *world, ScreenMark mark, const char *text, Error *error);

// How many shapes and labels the frame that is being drawn has so far.
typedef struct DrawnCount {
    size_t shapes, labels;
} DrawnCount;

DrawnCount world_drawn_count(const World *world);

// Puts everything that has been drawn since that count into one layer.
void world_set_layer(World *world, DrawnCount since, int layer);

// Gives the slot of a mesh made from `source`, whose mesh_source_hash is `hash`. An equal mesh is
// reused, and `slot` comes in as a guess at where that is. The mesh lasts as long as its shapes.
bool world_add_mesh(World *world, const MeshSource *source, uint64_t hash, uint32_t *slot,
                    Error *error);

// Where a model's meshes and images are among the world's.
typedef struct WorldModel {
    const Model *model;
    uint32_t first_mesh, first_image;
} WorldModel;

// Borrows a model's meshes, which must outlast every use of the world, and shares its images.
bool world_add_model(World *world, const Model *model, WorldModel *added, Error *error);

// As transform_shape, for a mesh shape. One that is mirrored or slanted gets a mesh of its own.
bool world_transform_mesh(World *world, const Transform *transform, Shape *shape, Error *error);

// Shares an array of images, such as an earlier world's, so that their files need no decoding.
void world_inherit_images(World *world, const Image *images);

// Gives the index of a file's image, which lasts as long as the world.
bool world_add_image(World *world, ImageFile file, uint32_t *index, Error *error);

Box world_shape_bounds(const World *world, const Shape *shape);

// Around the static and the drawn shapes; empty if there are none.
Box world_bounds(const World *world);
