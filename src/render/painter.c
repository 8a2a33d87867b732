#include "render/painter.h"

#include "render/mesh_parts.h"

// How many quads the shared indices describe; a longer run is drawn in parts. Three make a box.
enum { QUAD_COUNT = 3 * 2048 };

typedef struct Pass {
    Painter *painter;
    Painting painting;
    uint32_t first_item_record;

    const Program *program; // The one in use, which is set up for `key` and `resident`.
    BatchKey key;
    bool resident;

    int draw_calls;
    Error *error;
} Pass;

void painter_init(Painter *painter) {
    Primitives *primitives = &painter->primitives;
    primitives_build(primitives);
    geometry_fill(&painter->primitive_geometry, primitives->vertices, arrlenu(primitives->vertices),
                  primitives->indices, arrlenu(primitives->indices));
    primitives_free(primitives);

    static const uint32_t corners[6] = {0, 1, 2, 2, 1, 3};
    uint32_t *indices = memory_new(QUAD_COUNT, sizeof corners);
    for (uint32_t i = 0; i < 6 * QUAD_COUNT; i++) indices[i] = i / 6 * 4 + corners[i % 6];
    geometry_fill(&painter->quads, NULL, 0, indices, 6 * QUAD_COUNT);
    free(indices);

    glGenBuffers(1, &painter->pane_uniforms_buffer);
    glGenBuffers(1, &painter->terrain_lod_buffer);
}

void painter_free(Painter *painter) {
    programs_free(&painter->programs);
    geometry_free(&painter->primitive_geometry);
    geometry_free(&painter->quads);
    record_buffer_free(&painter->streamed);
    glDeleteBuffers(1, &painter->pane_uniforms_buffer);
    glDeleteBuffers(1, &painter->terrain_lod_buffer);
    arrfree(painter->parts);
    arrfree(painter->firsts);
    arrfree(painter->counts);
    arrfree(painter->offsets);
}

static void switch_to(GLenum capability, bool on) {
    (on ? glEnable : glDisable)(capability);
}

static bool shows_both_sides(BatchKey key) {
    return key.kind == SHAPE_PLANE || key.kind == SHAPE_GRID || key.kind == SHAPE_MESH ||
           key.flags & BATCH_INSIDE;
}

// Leaves out whatever would make no difference, so that fewer programs are compiled.
static Variant variant_for(const Pass *pass, BatchKey key, const Texture *texture) {
    Variant variant = pass->painting.variant;
    unsigned features = variant.features;
    bool has_triangles = form_is_instanced(key.form);
    bool depth = features & FEATURE_DEPTH;
    variant.form = key.form;
    if (key.flags & SHAPE_LIT && !depth) {
        features |= FEATURE_LIT | (key.flags & BATCH_COARSE ? FEATURE_COARSE : 0);
        if (has_triangles && shows_both_sides(key)) features |= FEATURE_TWO_SIDED;
    } else {
        variant.suns = variant.lamps = 0;
        features &= ~(FEATURE_TINTED | FEATURE_RANGED | FEATURE_GLARING);
    }
    if (form_is_sheet(key.form) || key.form == FORM_BOX || key.form == FORM_MESH ||
        (has_triangles && !(features & FEATURE_COARSE)))
        features &= ~FEATURE_MULTISAMPLED;
    if (key.flags & BATCH_GUIDE) features &= ~(FEATURE_DIM | FEATURE_FOG);
    if (key.flags & BATCH_BLENDED) features |= FEATURE_BLENDED;
    if (key.flags & SHAPE_WIREFRAME && !has_triangles) features |= FEATURE_WIREFRAME;
    if (key.flags & SHAPE_ROTATED && key.form != FORM_RIBBON && !form_is_sheet(key.form))
        features |= FEATURE_ROTATED;
    if (key.form == FORM_SPRITE && key.kind != SHAPE_CUBE)
        features |= key.kind == SHAPE_SPHERE ? FEATURE_BALL : FEATURE_LATHE;
    if (key.form == FORM_SPRITE && key.kind == SHAPE_CONE) features |= FEATURE_POINTED;
    if (key.kind == SHAPE_GRID)
        features |= FEATURE_GRID;
    else if (texture && key.kind != SHAPE_LINE)
        features |= texture->kind == TEXTURE_IMAGE ? FEATURE_IMAGE : FEATURE_CHECKER;
    variant.features = features;
    return variant;
}

static void set_texture(const Pass *pass, const Texture *texture) {
    glUniform1f(pass->program->pattern_turns, texture_turns(texture));
    if (texture->kind == TEXTURE_IMAGE) {
        assets_bind_image(pass->painting.assets, pass->painting.job->world, texture->image);
        // An image that is shown once must not pick up its opposite edge.
        GLint wrap = texture->repeats > 1 ? GL_REPEAT : GL_CLAMP_TO_EDGE;
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
        return;
    }
    Rgba a = texture->colors[0], b = texture->colors[1];
    float colors[8] = {a.r + b.r, a.g + b.g, a.b + b.b, a.a + b.a,
                       a.r - b.r, a.g - b.g, a.b - b.b, a.a - b.a};
    for (int i = 0; i < 8; i++) colors[i] /= 2 * 255;
    glUniform4fv(pass->program->checker, 2, colors);
}

static void set_records(const Pass *pass, bool resident) {
    const Assets *assets = pass->painting.assets;
    Vec3 origin = resident ? vec3_sub(assets->cells.anchor, pass->painting.sight->eye) : (Vec3){0};
    vec3s parts[2] = {vec3_to_floats(origin)};
    parts[1] = vec3_to_floats(vec3_sub(origin, vec3_from_floats(parts[0])));
    glUniform3fv(pass->program->origin, 2, (const float *)parts);
    glActiveTexture(GL_TEXTURE0 + UNIT_RECORDS);
    glBindTexture(GL_TEXTURE_BUFFER,
                  (resident ? assets->resident : pass->painter->streamed).texture);
}

static bool set_up(Pass *pass, BatchKey key, bool resident) {
    key.model = 0;
    if (pass->program && resident == pass->resident && batch_key_equal(key, pass->key)) return true;
    const RenderJob *job = pass->painting.job;
    const Texture *texture = batch_texture(job->world, key);
    Variant variant = variant_for(pass, key, texture);
    pass->program = programs_use(&pass->painter->programs, variant, pass->error);
    if (!pass->program) return false;
    pass->key = key;
    pass->resident = resident;

    if (texture) set_texture(pass, texture);
    set_records(pass, resident);
    switch_to(GL_CULL_FACE,
              (key.form == FORM_PRIMITIVE || key.form == FORM_TUBE) && !shows_both_sides(key));
    switch_to(GL_BLEND,
              key.flags & BATCH_BLENDED || (key.form == FORM_RIBBON && !job->canvas.samples));
    switch_to(GL_POLYGON_OFFSET_FILL, key.kind == SHAPE_GRID || key.kind == SHAPE_LINE);
    glDepthMask(!(key.flags & BATCH_BLENDED));
    return true;
}

static void draw_stand_ins(Pass *pass, Form form, const Span *spans, size_t span_count) {
    Painter *painter = pass->painter;
    arrclear(painter->firsts);
    arrclear(painter->counts);
    arrclear(painter->offsets);
    uint32_t quads = form == FORM_BOX ? 3 : 1, most = QUAD_COUNT / quads;
    bool indexed = !form_is_point(form) && !form_is_sheet(form);
    for (const Span *span = spans; span < spans + span_count; span++) {
        for (uint32_t done = 0; done < span->count; done += most) {
            uint32_t count = span->count - done < most ? span->count - done : most;
            arrput(painter->firsts, (GLint)((span->first + done) * (indexed ? 4 * quads : 1)));
            arrput(painter->counts, (GLsizei)(count * (indexed ? 6 * quads : 1)));
            arrput(painter->offsets, NULL);
        }
    }
    GLsizei parts = (GLsizei)arrlen(painter->counts);
    glBindVertexArray(painter->quads.array);
    if (indexed)
        glMultiDrawElementsBaseVertex(GL_TRIANGLES, painter->counts, GL_UNSIGNED_INT,
                                      painter->offsets, parts, painter->firsts);
    else
        glMultiDrawArrays(form_is_point(form) ? GL_POINTS : GL_TRIANGLES, painter->firsts,
                          painter->counts, parts);
    pass->draw_calls++;
}

static void draw_instances(Pass *pass, GLenum mode, Span indices, Span records) {
    glUniform1i(pass->program->first, (GLint)records.first);
    glDrawElementsInstanced(mode, (GLsizei)indices.count, GL_UNSIGNED_INT,
                            buffer_offset(indices.first * sizeof(uint32_t)),
                            (GLsizei)records.count);
    pass->draw_calls++;
}

static void draw_primitives(Pass *pass, BatchKey key, Span records) {
    const Primitive *primitive = &pass->painter->primitives.shapes[key.kind][key.model];
    glBindVertexArray(pass->painter->primitive_geometry.array);
    if (key.flags & SHAPE_WIREFRAME)
        draw_instances(pass, GL_LINES, primitive->edges, records);
    else
        draw_instances(pass, GL_TRIANGLES, primitive->triangles, records);
}

static void draw_terrain_lod(Pass *pass, const Mesh *mesh, MeshAsset *asset, const Frustum *local) {
    terrain_lod_choose(&asset->terrain_lod, mesh, local);
    const Triangle *triangles = asset->terrain_lod.triangles;
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, pass->painter->terrain_lod_buffer);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, arrlen(triangles) * (GLsizeiptr)sizeof *triangles,
                 triangles, GL_STREAM_DRAW);
    glDrawElements(GL_TRIANGLES, 3 * (GLsizei)arrlen(triangles), GL_UNSIGNED_INT, NULL);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, asset->geometry.indices);
    pass->draw_calls++;
}

static void draw_parts(Pass *pass, const Mesh *mesh, const Frustum *local) {
    Painter *painter = pass->painter;
    mesh_parts_find(&painter->parts, mesh, local);
    arrclear(painter->counts);
    arrclear(painter->offsets);
    for (ptrdiff_t i = 0; i < arrlen(painter->parts); i++) {
        arrput(painter->counts, 3 * (GLsizei)painter->parts[i].count);
        arrput(painter->offsets, buffer_offset(painter->parts[i].first * sizeof(Triangle)));
    }
    glMultiDrawElements(GL_TRIANGLES, painter->counts, GL_UNSIGNED_INT, painter->offsets,
                        (GLsizei)arrlen(painter->counts));
    pass->draw_calls++;
}

// Copies of a small mesh are instances; each copy of a large one shows parts of its own.
static void draw_meshes(Pass *pass, BatchKey key, Span span, const Record *records) {
    const RenderJob *job = pass->painting.job;
    const Mesh *mesh = &job->world->meshes[key.model];
    MeshAsset *asset = assets_mesh(pass->painting.assets, job->world, key.model);
    bool wireframe = key.flags & SHAPE_WIREFRAME;
    bool in_terrain_lod = arrlen(asset->terrain_lod.patches) > 0 && !wireframe;
    bool whole = job->full_detail || (!in_terrain_lod && arrlen(mesh->triangles) < LARGE_MESH);
    glBindVertexArray(asset->geometry.array);
    glPolygonMode(GL_FRONT_AND_BACK, wireframe ? GL_LINE : GL_FILL);
    if (whole)
        draw_instances(pass, GL_TRIANGLES, (Span){0, 3 * (uint32_t)arrlen(mesh->triangles)}, span);
    for (uint32_t i = 0; !whole && i < span.count; i++) {
        Frustum local = frustum_within(pass->painting.sight, &records[i]);
        local.far_first = key.flags & BATCH_BLENDED;
        glUniform1i(pass->program->first, (GLint)(span.first + i));
        if (in_terrain_lod)
            draw_terrain_lod(pass, mesh, asset, &local);
        else
            draw_parts(pass, mesh, &local);
    }
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
}

// `span` says where the records are in GL.
static bool draw_streamed(Pass *pass, BatchKey key, Span span, const Record *records) {
    if (span.count == 0) return true;
    if (!set_up(pass, key, false)) return false;
    if (key.form == FORM_PRIMITIVE || key.form == FORM_TUBE)
        draw_primitives(pass, key, span);
    else if (key.form == FORM_MESH)
        draw_meshes(pass, key, span, records);
    else
        draw_stand_ins(pass, key.form, &span, 1);
    return true;
}

static bool draw_resident(Pass *pass, const Batch *batch) {
    if (arrlen(batch->resident) == 0) return true;
    if (!set_up(pass, batch->key, true)) return false;
    draw_stand_ins(pass, batch->key.form, batch->resident, arrlenu(batch->resident));
    return true;
}

static bool draw_blended(Pass *pass) {
    const Item *items = pass->painting.list->blended;
    for (ptrdiff_t i = 0; i < arrlen(items); i++) {
        Span span = items[i].records;
        const Record *records = &pass->painting.list->item_records[span.first];
        span.first += pass->first_item_record;
        if (!draw_streamed(pass, items[i].key, span, records)) return false;
    }
    return true;
}

// Lines go after the rest, since their edges blend with what is behind them.
typedef enum Turn { TURN_SOLIDS, TURN_SHEETS, TURN_LINES } Turn;

static Turn turn_of(Form form) {
    return form == FORM_RIBBON ? TURN_LINES : form_is_sheet(form) ? TURN_SHEETS : TURN_SOLIDS;
}

static bool draw_batches(Pass *pass, Turn turn) {
    const DrawList *list = pass->painting.list;
    Span span = {0, 0};
    for (int i = 0; i < list->batch_count; i++) {
        const Batch *batch = &list->batches[i];
        span = (Span){span.first + span.count, (uint32_t)arrlen(batch->records)};
        if (turn_of(batch->key.form) != turn) continue;
        if (!draw_streamed(pass, batch->key, span, batch->records) || !draw_resident(pass, batch))
            return false;
    }
    return true;
}

static Record *append(Record *to, const Record *array) {
    if (array) memcpy(to, array, arrlenu(array) * sizeof *to);
    return to + arrlenu(array);
}

// The batches' records in order, then the items'.
static bool send_records(Pass *pass) {
    const DrawList *list = pass->painting.list;
    size_t count = 0;
    for (int i = 0; i < list->batch_count; i++) count += arrlenu(list->batches[i].records);
    pass->first_item_record = (uint32_t)count;
    count += arrlenu(list->item_records);

    Record *records = record_buffer_open(&pass->painter->streamed, count);
    if (!records)
        return error_set(pass->error, "the graphics driver has no room for %zu shapes", count);
    for (int i = 0; i < list->batch_count; i++) records = append(records, list->batches[i].records);
    append(records, list->item_records);
    record_buffer_close(&pass->painter->streamed);
    return true;
}

static void send_pane_uniforms(Pass *pass) {
    glBindBufferBase(GL_UNIFORM_BUFFER, BINDING_SCENERY, pass->painter->pane_uniforms_buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof(PaneUniforms), pass->painting.pane_uniforms,
                 GL_STREAM_DRAW);
}

static bool draw_all(Pass *pass) {
    const DrawList *list = pass->painting.list;
    if (list->has_backdrop) {
        glDisable(GL_DEPTH_TEST);
        if (!draw_batches(pass, TURN_SHEETS)) return false;
    }
    glEnable(GL_DEPTH_TEST);
    // Sheets are large and mostly behind things, so they go late, when more of them is hidden.
    return draw_batches(pass, TURN_SOLIDS) &&
           (list->has_backdrop || draw_batches(pass, TURN_SHEETS)) &&
           draw_batches(pass, TURN_LINES) && draw_blended(pass);
}

bool painter_paint(Painter *painter, Painting painting, int *draw_calls, Error *error) {
    Pass pass = {.painter = painter, .painting = painting, .error = error};
    glDepthFunc(GL_LEQUAL);
    glFrontFace(painting.sight->mirrored ? GL_CW : GL_CCW);
    glEnable(GL_PROGRAM_POINT_SIZE);
    glPolygonOffset(-0.25f, -8);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    send_pane_uniforms(&pass);
    bool painted = send_records(&pass) && draw_all(&pass);
    glDepthMask(GL_TRUE);
    glDisable(GL_POLYGON_OFFSET_FILL);
    *draw_calls = pass.draw_calls;
    return painted;
}
