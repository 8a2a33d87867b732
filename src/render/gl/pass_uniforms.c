#include "render/gl/pass_uniforms.h"

static vec4s floats(double x, double y, double z, double w) {
    return (vec4s){{(float)x, (float)y, (float)z, (float)w}};
}

static vec4s vector_floats(Vec4 v) {
    return floats(v.x, v.y, v.z, v.w);
}

static vec4s color_floats(Color color) {
    return floats(color.r, color.g, color.b, color.a);
}

static void fill_view(PassUniforms *uniforms, const RenderPass *pass, const Frustum *frustum) {
    RenderTarget target = pass->target;
    double half_width = target.width / 2.0, half_height = target.height / 2.0;
    uniforms->to_clip = matrix_to_floats(frustum->to_clip);
    uniforms->viewer = vector_floats(frustum->viewer);
    uniforms->pixel_right =
        vector_floats(matrix_apply(&frustum->from_clip, (Vec4){1 / half_width, 0, 0, 0}));
    uniforms->pixel_up =
        vector_floats(matrix_apply(&frustum->from_clip, (Vec4){0, 1 / half_height, 0, 0}));
    uniforms->viewport =
        floats(target.x + half_width, target.y + half_height, half_width, half_height);
    uniforms->pixel_size = 1 / fmaxf(frustum->focal, 1e-30f);
    uniforms->line_scale = (float)pass->line_scale;
    float viewer_z = (float)matrix_apply(&frustum->to_clip, frustum->viewer).z;
    uniforms->depth_to_viewer = viewer_z / 2;
    uniforms->lift_per_pixel = viewer_z * uniforms->pixel_size *
                               (frustum->viewer.w == 0 ? frustum->clip_w.w : frustum->clip_w_slope);
}

// Grey is log(1 + (distance - near) / unit), scaled to be 1 at the far plane. With perspective the
// unit is `near`, which makes that the logarithm of the distance; without, it is nearly linear.
static void fill_depth(PassUniforms *uniforms, const Frustum *frustum) {
    const vec4s *near = &frustum->depth_planes[0], *far = &frustum->depth_planes[1];
    double span = fmin(fmax((double)near->w + far->w, 1e-9), 1e12);
    double to_viewer = -plane_at(near, vec3_to_floats(frustum_to_viewer(frustum, (Vec3){0})));
    double unit = frustum->viewer.w == 0 || to_viewer <= 0 ? 100 * span : to_viewer;
    uniforms->depth_plane =
        floats(near->x / unit, near->y / unit, near->z / unit, near->w / unit + 1);
    uniforms->depth_range = floats(1 / log2(1 + span / unit), 0, 0, 0);
}

static void add_light(PassUniforms *uniforms, ShaderVariant *variant, const Light *light,
                      Vec3 eye) {
    Vec3 color = {color_to_linear(light->color.r), color_to_linear(light->color.g),
                  color_to_linear(light->color.b)};
    color = vec3_scale(color, light->intensity);
    Vec3 ambient = vec3_scale(color, light->ambient), direct = vec3_sub(color, ambient);
    uniforms->ambient =
        glms_vec4_add(uniforms->ambient, floats(ambient.x, ambient.y, ambient.z, 0));
    if (color.x != color.y || color.y != color.z) variant->features |= FEATURE_TINTED;

    int slot = variant->suns + variant->lamps;
    uniforms->light_colors[slot] = floats(direct.x, direct.y, direct.z, 0);
    if (light->kind == LIGHT_SUN) {
        Vec3 down = vec3_normalize_or(light->direction, (Vec3){0, -1, 0});
        uniforms->light_positions[slot] = floats(-down.x, -down.y, -down.z, 0);
        variant->suns++;
        return;
    }
    Vec3 offset = vec3_sub(light->position, eye);
    double fading = light->range > 0 ? fmin(1 / (light->range * light->range), 1e18) : 0;
    uniforms->light_positions[slot] = floats(offset.x, offset.y, offset.z, fading);
    variant->lamps++;
    if (fading > 0) variant->features |= FEATURE_RANGED;
}

// Suns come first. A light at the camera moves to the eye of every pass but an observer's.
static void fill_lights(PassUniforms *uniforms, ShaderVariant *variant, const RenderPass *pass) {
    const World *world = pass->world;
    Vec3 eye = pass->view.eye;
    for (int i = 0; i < world->light_count; i++)
        if (world->lights[i].kind == LIGHT_SUN)
            add_light(uniforms, variant, &world->lights[i], eye);
    for (int i = 0; i < world->light_count; i++) {
        Light light = world->lights[i];
        if (light.kind == LIGHT_AT_CAMERA && !pass->is_observer) light.position = eye;
        if (light.kind != LIGHT_SUN) add_light(uniforms, variant, &light, eye);
    }
    vec4s total = uniforms->ambient;
    for (int i = 0; i < world->light_count; i++)
        total = glms_vec4_add(total, uniforms->light_colors[i]);
    if (glms_vec4_max(total) > 1.001f) variant->features |= FEATURE_OVERBRIGHT;
}

// With next to no ambient light, even a headlamp's brightness changes too steeply to interpolate.
Lighting pass_uniforms_lighting(const PassUniforms *uniforms, ShaderVariant variant) {
    if (variant.lamps == 0) return LIGHTING_SUNS;
    if (variant.features & FEATURE_RANGED || uniforms->viewer.w == 0) return LIGHTING_ANY;
    for (int i = variant.suns; i < variant.suns + variant.lamps; i++)
        for (int k = 0; k < 3; k++)
            if (fabsf(uniforms->light_positions[i].raw[k] - uniforms->viewer.raw[k]) > 1e-5f ||
                uniforms->light_colors[i].raw[k] > 10 * uniforms->ambient.raw[k])
                return LIGHTING_ANY;
    return LIGHTING_HEADLAMP;
}

ShaderVariant pass_uniforms_fill(PassUniforms *uniforms, const RenderPass *pass,
                                 const Frustum *frustum) {
    *uniforms = (PassUniforms){0};
    ShaderVariant variant = {0};
    if (pass->target.framebuffer->samples) variant.features |= FEATURE_MULTISAMPLED;
    fill_view(uniforms, pass, frustum);
    if (pass->kind == PASS_DEPTH_VIEW) {
        fill_depth(uniforms, frustum);
        variant.features |= FEATURE_DEPTH;
        return variant;
    }
    fill_lights(uniforms, &variant, pass);
    const Fog *fog = &pass->world->fog;
    if (pass_has_fog(pass)) {
        double thickening = 1 / fmax(fog->far - fog->near, 1e-6);
        uniforms->fog_color = color_floats(fog->color);
        uniforms->fog_range = floats(fog->near, thickening, 0, 0);
        variant.features |= FEATURE_FOG;
    }
    if (pass->bright_view) {
        Matrix to_clip = frustum_to_clip(pass->bright_view, pass->bright_aspect, frustum->eye);
        uniforms->to_bright_clip = matrix_to_floats(to_clip);
        uniforms->dim_color = color_floats(pass->world->sky.horizon);
        variant.features |= FEATURE_DIM;
    }
    return variant;
}
