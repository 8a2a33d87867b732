// A glTF material's base colour, emission and alpha. Metalness, roughness, normal maps and the rest
// are left out, and their images are never read.
#include "base/text.h"
#include "world/import/gltf.h"

enum { GL_NEAREST = 9728, GL_CLAMP_TO_EDGE = 33071, GL_MIRRORED_REPEAT = 33648 };

// Clear glass is shown as a blend that lets this share of the light through.
static const float GLASS_CLEARNESS = 0.75f;

static float unit(float value) {
    return value > 0 ? glm_min(value, 1) : 0;
}

Rgba gltf_color(const Gltf *gltf, const float linear[4]) {
    uint8_t bytes[3];
    for (int i = 0; i < 3; i++) bytes[i] = gltf->srgb[(int)(unit(linear[i]) * SRGB_STEPS + 0.5f)];
    return (Rgba){bytes[0], bytes[1], bytes[2], (uint8_t)(unit(linear[3]) * 255 + 0.5f)};
}

static bool decode(Gltf *gltf, cgltf_image *image, bool opaque, int *index) {
    char name[PATH_CAPACITY];
    text_format(name, sizeof name, "image %d", (int)cgltf_image_index(gltf->data, image));
    if (image->buffer_view) {
        ImageFile file = {name, gltf_view(gltf, image->buffer_view),
                          .size = image->buffer_view->size};
        return file.bytes && importer_decode_image(gltf->importer, file, opaque, index);
    }
    if (!image->uri) return gltf_damaged(gltf, "an image has no data");
    if (!text_starts_with(image->uri, "data:")) {
        text_copy(name, sizeof name, image->uri);
        return importer_read_image(gltf->importer, gltf_file_name(name), opaque, index);
    }
    FileBytes data;
    if (!gltf_decode_data(gltf, image->uri, &data)) return false;
    ImageFile file = {name, (const uint8_t *)data.bytes, .size = data.size};
    bool ok = importer_decode_image(gltf->importer, file, opaque, index);
    free(data.bytes);
    return ok;
}

static bool find_image(Gltf *gltf, const cgltf_texture *texture, bool opaque, int *index) {
    *index = NO_IMAGE;
    cgltf_image *image = !texture              ? NULL
                         : texture->webp_image ? texture->webp_image
                                               : texture->image;
    if (!image) return true;
    GltfImage *known = &gltf->images[cgltf_image_index(gltf->data, image)][opaque];
    if (!known->tried && !decode(gltf, image, opaque, &known->index)) return false;
    known->tried = true;
    *index = known->index;
    return true;
}

static uint8_t wrap_of(int mode) {
    return mode == GL_CLAMP_TO_EDGE     ? WRAP_CLAMP
           : mode == GL_MIRRORED_REPEAT ? WRAP_MIRROR
                                        : WRAP_REPEAT;
}

static Sampler sampler_of(const cgltf_texture *texture) {
    const cgltf_sampler *sampler = texture->sampler;
    if (!sampler) return (Sampler){0};
    return (Sampler){wrap_of(sampler->wrap_s), wrap_of(sampler->wrap_t),
                     .nearest = sampler->mag_filter == GL_NEAREST};
}

static bool read_emission(Gltf *gltf, const cgltf_material *source, Material *material,
                          VertexNeeds *needs) {
    float strength =
        source->has_emissive_strength ? source->emissive_strength.emissive_strength : 1;
    for (int i = 0; i < 3; i++)
        material->emission.raw[i] = unit(source->emissive_factor[i]) * unit(strength / 1000) * 1000;
    if (glms_vec3_max(material->emission) == 0 || !source->emissive_texture.texture) return true;
    int image;
    if (!find_image(gltf, source->emissive_texture.texture, true, &image)) return false;
    if (image == NO_IMAGE) {
        material->emission = GLMS_VEC3_ZERO; // Or all of it would glow.
        return true;
    }
    needs->emission_map = &source->emissive_texture;
    material->has_emission_image = true;
    material->emission_image = (uint32_t)image;
    material->emission_sampler = sampler_of(source->emissive_texture.texture);
    return true;
}

bool gltf_material(Gltf *gltf, const cgltf_material *source, ModelMesh *mesh, VertexNeeds *needs) {
    Material *material = &mesh->mesh.material;
    *needs = (VertexNeeds){0};
    mesh->color = RGBA_WHITE;
    material->one_sided = !source || !source->double_sided;
    if (!source) return true;

    const cgltf_pbr_specular_glossiness *glossy = &source->pbr_specular_glossiness;
    const cgltf_pbr_metallic_roughness *metallic = &source->pbr_metallic_roughness;
    bool is_glossy = source->has_pbr_specular_glossiness;
    const cgltf_texture_view *map =
        is_glossy ? &glossy->diffuse_texture : &metallic->base_color_texture;
    float color[4];
    memcpy(color, is_glossy ? glossy->diffuse_factor : metallic->base_color_factor, sizeof color);
    bool masked = source->alpha_mode == cgltf_alpha_mode_mask && source->alpha_cutoff > 0;
    needs->has_alpha = masked || source->alpha_mode == cgltf_alpha_mode_blend;
    if (!needs->has_alpha) color[3] = 1;
    if (masked) material->alpha_cutoff = source->alpha_cutoff;
    if (source->has_transmission && !masked && !source->transmission.transmission_texture.texture)
        color[3] *= 1 - GLASS_CLEARNESS * unit(source->transmission.transmission_factor);
    mesh->color = gltf_color(gltf, color);
    mesh->has_color = true;
    mesh->unlit = source->unlit;

    int image;
    if (!find_image(gltf, map->texture, !needs->has_alpha, &image)) return false;
    if (image != NO_IMAGE) {
        needs->color_map = map;
        mesh->textured = true;
        mesh->texture = (Texture){TEXTURE_IMAGE, 1, .image = (uint32_t)image,
                                  .sampler = sampler_of(map->texture)};
    }
    return source->unlit || read_emission(gltf, source, material, needs);
}
