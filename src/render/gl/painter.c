#include "render/gl/painter.h"

#include "math/scalar.h"
#include "render/gl/variants.h"

// How many quads the shared indices describe; a longer range is drawn in parts. Three make a box.
enum { QUAD_COUNT = 3 * 8192 };

// A software rasteriser holds every triangle or point until it is waited for: 270 MB for 4 million.
enum { QUEUE_TRIANGLES = 100000 };

typedef struct Painting {
    Painter *painter;
    PaintJob job;

    const ShaderProgram *program; // The one in use, which is set up for `key` and `is_static`.
    BatchKey key;
    bool is_static;
    uint32_t first; // The value of the program's uniform of that name.

    int draw_calls;
    uint64_t queued_triangles; // Since the driver was last waited for.
    Error *error;
} Painting;

void painter_init(Painter *painter) {
    painter->driver = driver_query();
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

    glGenBuffers(1, &painter->uniform_buffer);
    glGenBuffers(1, &painter->chosen_indices);
}

void painter_free(Painter *painter) {
    programs_free(&painter->programs);
    geometry_free(&painter->primitive_geometry);
    geometry_free(&painter->quads);
    instance_texture_free(&painter->instances);
    glDeleteSamplers(WRAP_COUNT * WRAP_COUNT * 2, painter->samplers[0][0]);
    glDeleteBuffers(1, &painter->uniform_buffer);
    glDeleteBuffers(1, &painter->chosen_indices);
    mesh_parts_free(&painter->parts);
}

static void set_enabled(GLenum capability, bool on) {
    (on ? glEnable : glDisable)(capability);
}

static void set_image(const Painting *painting, int unit, uint32_t image, Sampler sampler) {
    static const GLint wraps[WRAP_COUNT] = {[WRAP_REPEAT] = GL_REPEAT,
                                            [WRAP_CLAMP] = GL_CLAMP_TO_EDGE,
                                            [WRAP_MIRROR] = GL_MIRRORED_REPEAT};
    GLuint *name = &painting->painter->samplers[sampler.wrap_u][sampler.wrap_v][sampler.nearest];
    if (!*name) {
        glGenSamplers(1, name);
        glSamplerParameteri(*name, GL_TEXTURE_WRAP_S, wraps[sampler.wrap_u]);
        glSamplerParameteri(*name, GL_TEXTURE_WRAP_T, wraps[sampler.wrap_v]);
        glSamplerParameteri(*name, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        glSamplerParameteri(*name, GL_TEXTURE_MAG_FILTER, sampler.nearest ? GL_NEAREST : GL_LINEAR);
    }
    glBindSampler(unit, *name);
    assets_bind_image(painting->job.assets, painting->job.pass->world, image, unit);
}

static void set_material(const Painting *painting, const Material *material) {
    glUniform1f(painting->program->alpha_cutoff, material->alpha_cutoff);
    glUniform3fv(painting->program->emission, 1, material->emission.raw);
    if (material->has_emission_image)
        set_image(painting, UNIT_EMISSION, material->emission_image, material->emission_sampler);
}

static void set_texture(const Painting *painting, const Texture *texture) {
    glUniform1f(painting->program->pattern_periods, texture_periods(texture));
    if (texture->kind == TEXTURE_IMAGE) {
        set_image(painting, UNIT_IMAGE, texture->image, texture->sampler);
        return;
    }
    Rgba a = texture->colors[0], b = texture->colors[1];
    float colors[8] = {a.r + b.r, a.g + b.g, a.b + b.b, a.a + b.a,
                       a.r - b.r, a.g - b.g, a.b - b.b, a.a - b.a};
    for (int i = 0; i < 8; i++) colors[i] /= 2 * 255;
    glUniform4fv(painting->program->checker, 2, colors);
}

static void set_instances(const Painting *painting, bool is_static) {
    const Assets *assets = painting->job.assets;
    Vec3 eye = painting->job.frustum->eye;
    Vec3 origin = vec3_sub(is_static ? assets->static_batches.anchor : eye, eye);
    vec3s parts[2] = {vec3_to_floats(origin)};
    parts[1] = vec3_to_floats(vec3_sub(origin, vec3_from_floats(parts[0])));
    glUniform3fv(painting->program->origin, 2, (const float *)parts);
    instance_texture_bind(is_static ? &assets->static_instances : &painting->painter->instances);
}

static bool set_up(Painting *painting, BatchKey key, bool is_static) {
    bool has_material = key.flags & (BATCH_MASKED | BATCH_EMISSIVE);
    if (!has_material) key.model = 0;
    if (painting->program && is_static == painting->is_static &&
        batch_key_equal(key, painting->key))
        return true;
    const RenderPass *pass = painting->job.pass;
    const Texture *texture = batch_texture(pass->world, key);
    ShaderVariant variant = variant_for(painting->job.variant, pass->world, key);
    painting->program = programs_use(&painting->painter->programs, variant, painting->error);
    if (!painting->program) return false;
    painting->key = key;
    painting->is_static = is_static;
    painting->first = UINT32_MAX;

    if (texture) set_texture(painting, texture);
    if (has_material) set_material(painting, &pass->world->meshes[key.model].material);
    set_instances(painting, is_static);
    bool fades_edges = key.method == DRAW_RIBBON && !pass->samples;
    set_enabled(GL_CULL_FACE, method_is_instanced(key.method) && !batch_shows_both_sides(key));
    set_enabled(GL_BLEND, key.flags & BATCH_BLENDED || fades_edges);
    set_enabled(GL_POLYGON_OFFSET_FILL, key.kind == SHAPE_GRID || key.kind == SHAPE_LINE);
    glDepthMask(!(key.flags & BATCH_BLENDED));
    return true;
}

// The most triangles or points, of those wanted, that one call may draw.
static uint32_t call_size(const Painting *painting, uint32_t wanted) {
    return painting->painter->driver.is_software && wanted > QUEUE_TRIANGLES ? QUEUE_TRIANGLES
                                                                             : wanted;
}

static void count_call(Painting *painting, uint64_t triangles) {
    painting->draw_calls++;
    painting->queued_triangles += triangles;
    if (!painting->painter->driver.is_software || painting->queued_triangles < QUEUE_TRIANGLES)
        return;
    glFinish();
    painting->queued_triangles = 0;
}

// WebGL 2 has no base vertex or base instance, so the shader adds `instances.first` itself.
static void draw_elements(Painting *painting, GLenum mode, DrawRange indices, DrawRange instances) {
    if (instances.first != painting->first)
        glUniform1i(painting->program->first, (GLint)instances.first);
    painting->first = instances.first;
    glDrawElementsInstanced(mode, (GLsizei)indices.count, GL_UNSIGNED_INT,
                            buffer_offset(indices.first * sizeof(uint32_t)),
                            (GLsizei)instances.count);
    count_call(painting, (uint64_t)indices.count / 3 * instances.count);
}

// For the methods whose vertices the shader generates.
static void draw_generated(Painting *painting, DrawMethod method, DrawRange range) {
    glBindVertexArray(painting->painter->quads.array);
    if (method_is_large_plane(method)) {
        glDrawArrays(GL_TRIANGLES, (GLint)range.first, (GLsizei)range.count);
        count_call(painting, range.count / 3);
        return;
    }
    if (method_is_point(method)) {
        for (uint32_t at = range.first, end = at + range.count, count; at < end; at += count) {
            count = call_size(painting, end - at);
            glDrawArrays(GL_POINTS, (GLint)at, (GLsizei)count);
            count_call(painting, count);
        }
        return;
    }
    uint32_t indices = method == DRAW_BOX ? 18 : 6, most = 6 * QUAD_COUNT / indices;
    for (uint32_t at = range.first, end = at + range.count, next; at < end; at = next) {
        uint32_t base = at - at % most; // Rounded, so that the uniform seldom changes.
        next = base + most < end ? base + most : end;
        draw_elements(painting, GL_TRIANGLES,
                      (DrawRange){(at - base) * indices, (next - at) * indices},
                      (DrawRange){base, 1});
    }
}

static void draw_primitives(Painting *painting, BatchKey key, DrawRange range) {
    const Primitive *primitive = &painting->painter->primitives.shapes[key.kind][key.model];
    glBindVertexArray(painting->painter->primitive_geometry.array);
    if (key.flags & SHAPE_WIREFRAME)
        draw_elements(painting, GL_LINES, primitive->edges, range);
    else
        draw_elements(painting, GL_TRIANGLES, primitive->triangles, range);
}

static void draw_triangles(Painting *painting, DrawRange triangles, DrawRange instances) {
    bool edges = painting->key.flags & SHAPE_WIREFRAME;
    uint32_t indices = edges ? 6 : 3;
    for (uint32_t at = triangles.first, end = at + triangles.count, count; at < end; at += count) {
        count = call_size(painting, end - at);
        draw_elements(painting, edges ? GL_LINES : GL_TRIANGLES,
                      (DrawRange){indices * at, indices * count}, instances);
    }
}

// Draws an array of triangles over the bound mesh's vertices, then binds its own indices again.
static void draw_chosen(Painting *painting, const MeshAsset *asset, const Triangle *triangles,
                        DrawRange copy) {
    if (arrlen(triangles) == 0) return;
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, painting->painter->chosen_indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(arrlenu(triangles) * sizeof *triangles),
                 triangles, GL_STREAM_DRAW);
    draw_triangles(painting, (DrawRange){0, (uint32_t)arrlen(triangles)}, copy);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, asset->geometry.indices);
}

// Copies of a small mesh are one instanced draw; each copy of a large one shows its own parts.
static void draw_meshes(Painting *painting, BatchKey key, DrawRange range,
                        const Instance *instances) {
    const RenderPass *pass = painting->job.pass;
    const Mesh *mesh = &pass->world->meshes[key.model];
    bool wireframe = key.flags & SHAPE_WIREFRAME;
    MeshAsset *asset = assets_bind_mesh(painting->job.assets, pass->world, key.model, wireframe);
    bool is_terrain = arrlen(asset->lod.patches) > 0 && !wireframe;
    if (pass->full_detail || (!is_terrain && arrlen(mesh->triangles) < LARGE_MESH)) {
        draw_triangles(painting, (DrawRange){0, (uint32_t)arrlen(mesh->triangles)}, range);
        return;
    }
    bool simplifies = painting->painter->driver.is_software && !wireframe &&
                      !(key.flags & BATCH_BLENDED) && !mesh->emission_uvs;
    // One picture would not repay the work, and neither would a mesh that changes on every frame.
    asset->simplified.may_simplify = pass->world->frame != asset->first_frame;
    MeshParts *parts = &painting->painter->parts;
    for (uint32_t i = 0; i < range.count; i++) {
        Frustum local = frustum_within(painting->job.frustum, &instances[i]);
        local.far_first = key.flags & BATCH_BLENDED;
        DrawRange copy = {range.first + i, 1};
        if (is_terrain) {
            terrain_lod_choose(&asset->lod, mesh, &local);
            draw_chosen(painting, asset, asset->lod.triangles, copy);
            continue;
        }
        mesh_parts_find(parts, mesh, &local, simplifies ? &asset->simplified : NULL);
        for (ptrdiff_t k = 0; k < arrlen(parts->ranges); k++)
            draw_triangles(painting, parts->ranges[k], copy);
        draw_chosen(painting, asset, parts->simplified, copy);
    }
}

// `range` says where the instances are in the painter's texture.
static bool draw_batch(Painting *painting, BatchKey key, DrawRange range,
                       const Instance *instances) {
    if (range.count == 0) return true;
    if (!set_up(painting, key, false)) return false;
    if (key.method == DRAW_MESH)
        draw_meshes(painting, key, range, instances);
    else if (method_is_instanced(key.method))
        draw_primitives(painting, key, range);
    else
        draw_generated(painting, key.method, range);
    return true;
}

typedef enum DrawPhase { DRAW_PHASE_SOLIDS, DRAW_PHASE_PLANES, DRAW_PHASE_LINES } DrawPhase;

static DrawPhase phase_of(DrawMethod method) {
    if (method == DRAW_RIBBON) return DRAW_PHASE_LINES;
    return method_is_large_plane(method) ? DRAW_PHASE_PLANES : DRAW_PHASE_SOLIDS;
}

static bool draw_opaque(Painting *painting, DrawPhase phase) {
    const DrawList *list = painting->job.list;
    DrawRange range = {(uint32_t)arrlen(list->blended_instances), 0};
    for (int i = 0; i < list->batch_count; i++) {
        const Batch *batch = &list->batches[i];
        range = (DrawRange){range.first + range.count, (uint32_t)arrlen(batch->instances)};
        if (phase_of(batch->key.method) != phase) continue;
        if (!draw_batch(painting, batch->key, range, batch->instances)) return false;
        if (arrlen(batch->static_ranges) > 0 && !set_up(painting, batch->key, true)) return false;
        for (ptrdiff_t k = 0; k < arrlen(batch->static_ranges); k++)
            draw_generated(painting, batch->key.method, batch->static_ranges[k]);
    }
    return true;
}

// The clear has drawn the sky below the horizon, and all of it where rays are parallel.
static bool draw_sky(Painting *painting) {
    const RenderPass *pass = painting->job.pass;
    if (pass->kind != PASS_COLOR || pass->is_morphed || pass->transparent ||
        sky_is_plain(pass->world->sky) || painting->job.frustum->viewer.w == 0)
        return true;
    ShaderVariant variant = {painting->job.variant.features & FEATURE_FLAT_UNIFORMS,
                             .method = DRAW_SKY};
    if (!programs_use(&painting->painter->programs, variant, painting->error)) return false;
    painting->program = NULL;
    glBindVertexArray(painting->painter->quads.array);
    glDisable(GL_CULL_FACE);
    glDrawArrays(GL_TRIANGLES, 0, 12);
    return true;
}

static bool draw_background(Painting *painting) {
    glDisable(GL_DEPTH_TEST);
    return draw_sky(painting) &&
           (!painting->job.list->has_backdrop || draw_opaque(painting, DRAW_PHASE_PLANES));
}

// Large planes go after solids, which hide some of their pixels. Lines go last of the opaque
// shapes, since their edges blend with what is behind them.
static bool draw_all(Painting *painting) {
    const DrawList *list = painting->job.list;
    if (!draw_background(painting)) return false;
    glEnable(GL_DEPTH_TEST);
    bool drawn = draw_opaque(painting, DRAW_PHASE_SOLIDS) &&
                 (list->has_backdrop || draw_opaque(painting, DRAW_PHASE_PLANES)) &&
                 draw_opaque(painting, DRAW_PHASE_LINES);
    for (ptrdiff_t i = 0; drawn && i < arrlen(list->blended); i++) {
        DrawRange range = list->blended[i].instances;
        drawn = draw_batch(painting, list->blended[i].key, range,
                           &list->blended_instances[range.first]);
    }
    return drawn;
}

// The blended batches' instances, then the opaque batches' in order.
static bool send_instances(InstanceTexture *texture, const DrawList *list, Error *error) {
    size_t count = arrlenu(list->blended_instances);
    for (int i = 0; i < list->batch_count; i++) count += arrlenu(list->batches[i].instances);
    if (!instance_texture_begin(texture, count))
        return error_set(error, "the graphics driver has no room for %zu shapes", count);
    instance_texture_append(texture, list->blended_instances, arrlenu(list->blended_instances));
    for (int i = 0; i < list->batch_count; i++)
        instance_texture_append(texture, list->batches[i].instances,
                                arrlenu(list->batches[i].instances));
    instance_texture_end(texture);
    return true;
}

static void set_clear_color(const RenderPass *pass, const Frustum *frustum) {
    Sky sky = pass->world->sky;
    double upward = frustum->viewer.w == 0 ? fmax(-frustum->viewer.y, 0) : 0;
    double rise = 1 - pow(1 - upward, 3); // As in sky_color, in shading.glsl.
    glClearColor((float)lerp(sky.horizon.r, sky.top.r, rise),
                 (float)lerp(sky.horizon.g, sky.top.g, rise),
                 (float)lerp(sky.horizon.b, sky.top.b, rise), 1);
    float farthest = pass->raw_depth && view_depth_is_reversed(&pass->view) ? 0 : 1;
    if (pass->kind == PASS_DEPTH_VIEW) glClearColor(farthest, farthest, farthest, 1);
    if (pass->transparent) glClearColor(0, 0, 0, 0);
}

static bool draw_surround(Painting *painting, RenderTarget target, PixelRect edges) {
    if (edges.width == target.width && edges.height == target.height) return true;
    int right = edges.x + edges.width, top = edges.y + edges.height;
    const PixelRect strips[] = {{0, 0, target.width, edges.y},
                                {0, top, target.width, target.height - top},
                                {0, edges.y, edges.x, edges.height},
                                {right, edges.y, target.width - right, edges.height}};
    render_target_bind(target);
    glClear(GL_COLOR_BUFFER_BIT);
    for (int i = 0; i < COUNT_OF(strips); i++) {
        render_target_limit(target, strips[i]);
        if (strips[i].width > 0 && strips[i].height > 0 && !draw_background(painting)) return false;
    }
    return true;
}

static bool draw_target(Painting *painting, const RenderPass *pass, PixelRect edges) {
    render_target_bind(pass->target);
    render_target_limit(pass->target, edges);
    // Where stencil bits share a word with depth, keeping them would slow the clear.
    if (!pass_draws_casters(pass))
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    return draw_all(painting);
}

bool painter_paint(Painter *painter, PaintJob job, int *draw_calls, Error *error) {
    if (!send_instances(&painter->instances, job.list, error)) return false;
    glBindBufferBase(GL_UNIFORM_BUFFER, BINDING_PASS_UNIFORMS, painter->uniform_buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof *job.uniforms, job.uniforms, GL_STREAM_DRAW);
    set_clear_color(job.pass, job.frustum);
    glDepthFunc(GL_LEQUAL);
    glFrontFace(job.frustum->mirrored ? GL_CW : GL_CCW);
    glPolygonOffset(-0.25f, -8);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    Painting painting = {painter, job, .error = error};
    bool painted = (!job.surround || draw_surround(&painting, *job.surround, job.list->edges)) &&
                   draw_target(&painting, job.pass, job.list->edges);
    glBindSampler(UNIT_IMAGE, 0); // The interface draws with that unit too.
    glDepthMask(GL_TRUE);
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_SCISSOR_TEST);
    *draw_calls += painting.draw_calls;
    return painted;
}
