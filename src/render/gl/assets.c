#include "render/gl/assets.h"

// A terrain with fewer triangles has too little to leave out.
enum { LEAST_LOD_TRIANGLES = 1024 };

enum { ATTRIBUTE_EMISSION_UV = 4 }; // As in shaders/mesh.glsl.

static ImageAsset *image_asset(ImageAsset **images, size_t index) {
    while (arrlenu(*images) <= index) arrput(*images, (ImageAsset){0});
    return &(*images)[index];
}

// Moves the textures that the next world also needs to a new array, in that world's order.
static ImageAsset *take_shared_images(Assets *assets, const World *next) {
    ImageAsset *shared = NULL;
    for (ptrdiff_t i = 0; i < arrlen(assets->images); i++) {
        ptrdiff_t index = images_find(next->images, assets->images[i].revision);
        if (index < 0 || image_asset(&shared, index)->texture) continue;
        *image_asset(&shared, index) = assets->images[i];
        assets->images[i].texture = 0;
    }
    return shared;
}

static MeshAsset *mesh_asset(MeshAsset **meshes, size_t index) {
    while (arrlenu(*meshes) <= index) arrput(*meshes, (MeshAsset){0});
    return &(*meshes)[index];
}

static int compare_revisions(const void *a, const void *b) {
    uint64_t first = ((const MeshAsset *)a)->revision, second = ((const MeshAsset *)b)->revision;
    return (first > second) - (first < second);
}

// The same for meshes, of which there may be too many to search one by one.
static MeshAsset *take_shared_meshes(Assets *assets, const World *next) {
    MeshAsset *shared = NULL;
    size_t count = arrlenu(assets->meshes);
    if (count == 0) return NULL;
    qsort(assets->meshes, count, sizeof *shared, compare_revisions);
    for (ptrdiff_t i = 0; i < arrlen(next->meshes); i++) {
        MeshAsset wanted = {.revision = next->meshes[i].revision};
        MeshAsset *found =
            bsearch(&wanted, assets->meshes, count, sizeof wanted, compare_revisions);
        if (!found || !found->geometry.array) continue;
        *mesh_asset(&shared, i) = *found;
        *found = wanted;
    }
    return shared;
}

void assets_follow(Assets *assets, const World *world) {
    if (assets->world_serial == world->serial) return;
    ImageAsset *images = take_shared_images(assets, world);
    MeshAsset *meshes = take_shared_meshes(assets, world);
    assets_free(assets);
    assets->images = images;
    assets->meshes = meshes;
    assets->world_serial = world->serial;

    // With no room for static batches, every shape is sent as it is drawn.
    InstanceTexture *texture = &assets->static_instances;
    size_t count = static_batches_instance_count(world);
    bool fits = count > 0 && instance_texture_begin(texture, count);
    static_batches_build(&assets->static_batches, world, fits ? instance_texture_append : NULL,
                         texture);
    instance_texture_end(texture);
}

// WebGL 2 has no glPolygonMode, so a wireframe needs indices of its own.
static void send_edges(MeshAsset *asset, const Mesh *mesh) {
    size_t count = 6 * arrlenu(mesh->triangles);
    uint32_t *indices = memory_new(count, sizeof *indices);
    for (size_t i = 0; i < count; i++) indices[i] = mesh->triangles[i / 6].corners[(i + 1) / 2 % 3];
    glGenBuffers(1, &asset->edges);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, asset->edges);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof *indices), indices,
                 GL_STATIC_DRAW);
    free(indices);
}

// Call it with the mesh's vertex array and vertices bound.
static void send_emission_uvs(MeshAsset *asset, const Mesh *mesh) {
    glEnableVertexAttribArray(ATTRIBUTE_EMISSION_UV);
    if (!mesh->emission_uvs) {
        glVertexAttribPointer(ATTRIBUTE_EMISSION_UV, 2, GL_FLOAT, false, sizeof(Vertex),
                              buffer_offset(offsetof(Vertex, u)));
        return;
    }
    if (!asset->emission_uvs) glGenBuffers(1, &asset->emission_uvs);
    glBindBuffer(GL_ARRAY_BUFFER, asset->emission_uvs);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(arrlenu(mesh->emission_uvs) * sizeof(vec2s)),
                 mesh->emission_uvs, GL_STATIC_DRAW);
    glVertexAttribPointer(ATTRIBUTE_EMISSION_UV, 2, GL_FLOAT, false, 0, NULL);
}

MeshAsset *assets_bind_mesh(Assets *assets, const World *world, uint32_t index, bool edges) {
    MeshAsset *asset = mesh_asset(&assets->meshes, index);
    const Mesh *mesh = &world->meshes[index];
    if (asset->revision != mesh->revision) {
        geometry_fill(&asset->geometry, mesh->vertices, arrlenu(mesh->vertices), mesh->triangles,
                      3 * arrlenu(mesh->triangles));
        send_emission_uvs(asset, mesh);
        glDeleteBuffers(1, &asset->edges);
        asset->edges = 0;
        arrclear(asset->lod.patches);
        if (mesh->columns && arrlen(mesh->triangles) >= LEAST_LOD_TRIANGLES)
            terrain_lod_build(&asset->lod, mesh);
        mesh_lod_free(&asset->simplified);
        asset->revision = mesh->revision;
        asset->first_frame = world->frame;
    }
    glBindVertexArray(asset->geometry.array);
    if (edges && !asset->edges) send_edges(asset, mesh);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, edges ? asset->edges : asset->geometry.indices);
    return asset;
}

// Every `step`th pixel each way, for a driver whose textures cannot be as large as the image.
// Colour is premultiplied by alpha, so that filtering takes nothing from pixels that are clear.
static Rgba *prepare_pixels(const Image *image, int step, int width, int height) {
    Rgba *pixels = memory_new((size_t)width * height, sizeof *pixels);
    for (size_t y = 0; y < (size_t)height; y++) {
        for (size_t x = 0; x < (size_t)width; x++) {
            const uint8_t *from = &image->pixels[4 * (y * image->width + x) * step];
            unsigned alpha = from[3];
            pixels[y * width + x] =
                (Rgba){(from[0] * alpha + 127) / 255, (from[1] * alpha + 127) / 255,
                       (from[2] * alpha + 127) / 255, alpha};
        }
    }
    return pixels;
}

static void send_image(const Image *image) {
    GLint limit;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    int step = 1 + ((image->width > image->height ? image->width : image->height) - 1) / limit;
    int width = 1 + (image->width - 1) / step, height = 1 + (image->height - 1) / step;
    Rgba *prepared =
        step > 1 || image->translucent ? prepare_pixels(image, step, width, height) : NULL;
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 prepared ? (uint8_t *)prepared : image->pixels);
    free(prepared);
    glGenerateMipmap(GL_TEXTURE_2D);
}

void assets_bind_image(Assets *assets, const World *world, uint32_t index, int unit) {
    ImageAsset *asset = image_asset(&assets->images, index);
    bool is_new = !asset->texture;
    if (is_new) glGenTextures(1, &asset->texture);
    asset->revision = world->images[index].revision;
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, asset->texture);
    if (is_new) send_image(&world->images[index]);
}

void assets_free(Assets *assets) {
    for (ptrdiff_t i = 0; i < arrlen(assets->meshes); i++) {
        geometry_free(&assets->meshes[i].geometry);
        glDeleteBuffers(1, &assets->meshes[i].edges);
        glDeleteBuffers(1, &assets->meshes[i].emission_uvs);
        mesh_lod_free(&assets->meshes[i].simplified);
        terrain_lod_free(&assets->meshes[i].lod);
    }
    for (ptrdiff_t i = 0; i < arrlen(assets->images); i++)
        glDeleteTextures(1, &assets->images[i].texture);
    arrfree(assets->meshes);
    arrfree(assets->images);
    arrfree(assets->prepared);
    instance_texture_free(&assets->static_instances);
    static_batches_free(&assets->static_batches);
    *assets = (Assets){0};
}
