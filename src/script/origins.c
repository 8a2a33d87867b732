#include "script/origins.h"

#include "script/api/shapes/world_binding.h"
#include "script/runtime.h"

enum { BUCKET_COUNT = 1024 };

// Shapes with consecutive ids, up to the next run's, that one call made.
typedef struct IdRun {
    uint32_t first_id;
    int origin; // An index, or -1.
} IdRun;

typedef struct Origins {
    Origin *list; // These three are stb_ds arrays.
    IdRun *runs;
    int *labels; // Each label's origin, as in IdRun.
    size_t loaded_runs, loaded_labels;
    int buckets[BUCKET_COUNT]; // By line: the first origin of each, from 1.
} Origins;

void scene_record_origins(Scene *scene) {
    scene->origins = memory_new(1, sizeof *scene->origins);
}

void origins_free(Scene *scene) {
    if (!scene->origins) return;
    arrfree(scene->origins->list);
    arrfree(scene->origins->runs);
    arrfree(scene->origins->labels);
    free(scene->origins);
    scene->origins = NULL;
}

const Origin *scene_origins(const Scene *scene, int *count) {
    const Origin *list = scene->origins ? scene->origins->list : NULL;
    *count = (int)arrlen(list);
    return list;
}

const Origin *scene_origin_of(const Scene *scene, uint32_t shape_id) {
    const Origins *origins = scene->origins;
    for (ptrdiff_t i = origins ? arrlen(origins->runs) - 1 : -1; i >= 0; i--) {
        IdRun run = origins->runs[i];
        if (run.first_id <= shape_id) return run.origin < 0 ? NULL : &origins->list[run.origin];
    }
    return NULL;
}

const Origin *scene_origin_of_label(const Scene *scene, uint32_t index) {
    const Origins *origins = scene->origins;
    if (!origins || index >= arrlenu(origins->labels) || origins->labels[index] < 0) return NULL;
    return &origins->list[origins->labels[index]];
}

// The others are made only while loading, and ignore transform.push.
static bool is_drawn(OriginKind kind) {
    return kind == ORIGIN_SHAPE || kind == ORIGIN_LABEL;
}

static int find_or_add(Origins *origins, OriginKind kind, CallSite site, const OptionTable *table,
                       int point) {
    int *bucket = &origins->buckets[(unsigned)(site.line + point) % BUCKET_COUNT];
    for (int at = *bucket; at > 0; at = origins->list[at - 1].next) {
        const Origin *origin = &origins->list[at - 1];
        if (origin->site.line == site.line && origin->site.file == site.file &&
            origin->table == table && origin->point == point)
            return at - 1;
    }
    arrput(origins->list, ((Origin){kind, site, table, point, .next = *bucket}));
    *bucket = (int)arrlen(origins->list);
    return *bucket - 1;
}

static void keep_values(Origin *origin, const Scene *scene, const void *object) {
    const Transform *transform =
        is_drawn(origin->kind) ? current_transform(scene->world_binding) : NULL;
    origin->transform = transform ? transform->matrix : MATRIX_IDENTITY;
    origin->has_values = object != NULL;
    const Option *option;
    for (int i = 0; object && i < ORIGIN_OPTION_LIMIT && (option = options_at(origin->table, i));
         i++)
        if (option->type != OPTION_CUSTOM) origin->values[i] = option_get(option, object);
}

void origins_note(lua_State *L, OriginKind kind, const OptionTable *table, const void *object,
                  uint32_t number) {
    Scene *scene = script_scene(L);
    Origins *origins = scene->origins;
    bool loading = scene->phase == PHASE_LOADING;
    if (!origins || (!is_drawn(kind) && !loading)) return;
    CallSite site = script_call_site(L);
    int point = kind == ORIGIN_POINT ? (int)number : 0;
    int index = site.file ? find_or_add(origins, kind, site, table, point) : -1;
    if (kind == ORIGIN_SHAPE &&
        (arrlen(origins->runs) == 0 || arrlast(origins->runs).origin != index))
        arrput(origins->runs, ((IdRun){number, index}));
    if (kind == ORIGIN_LABEL) {
        number = (uint32_t)arrlen(origins->labels);
        arrput(origins->labels, index);
    }
    if (loading) {
        origins->loaded_runs = arrlenu(origins->runs);
        origins->loaded_labels = arrlenu(origins->labels);
    }
    if (index < 0) return;

    Origin *origin = &origins->list[index];
    origin->loaded_count += loading;
    if (origin->count++ > 0) return;
    origin->first_id = number;
    keep_values(origin, scene, object);
}

void origins_begin_frame(Scene *scene) {
    Origins *origins = scene->origins;
    if (!origins || scene->failed) return; // A scene that has failed keeps its last frame.
    if (origins->runs) arrsetlen(origins->runs, origins->loaded_runs);
    if (origins->labels) arrsetlen(origins->labels, origins->loaded_labels);
    for (int i = 0; i < arrlen(origins->list); i++)
        origins->list[i].count = origins->list[i].loaded_count;
}
