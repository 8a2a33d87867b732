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
// The raw buffer is depth_range.z plus depth_range.y times z in NDC.
static void fill_depth(PassUniforms *uniforms, const RenderPass *pass, const Frustum *frustum) {
    const vec4s *near = &frustum->depth_planes[0], *far = &frustum->depth_planes[1];
    double span = fmin(fmax((double)near->w + far->w, 1e-9), 1e12);
    double to_viewer = -plane_at(near, vec3_to_floats(frustum_to_viewer(frustum, (Vec3){0})));
    double unit = frustum->viewer.w == 0 || to_viewer <= 0 ? 100 * span : to_viewer;
    uniforms->depth_plane =
        floats(near->x / unit, near->y / unit, near->z / unit, near->w / unit + 1);
    double raw_slope = view_depth_is_reversed(&pass->view) ? -0.5 : 0.5;
    uniforms->depth_range =
        floats(1 / log2(1 + span / unit), pass->raw_depth ? raw_slope : 0, 0.5, 0);
}

static void fill_fog(PassUniforms *uniforms, ShaderVariant *variant, const RenderPass *pass) {
    const Fog *fog = &pass->world->fog;
    Sky sky = pass->world->sky;
    uniforms->fog_color = color_floats(fog->color);
    uniforms->horizon = color_floats(sky.horizon);
    uniforms->sky_rise = glms_vec4_sub(color_floats(sky.top), uniforms->horizon);
    if (!pass_has_fog(pass)) return;
    vec4s viewer = uniforms->viewer;
    uniforms->fog_range = floats(fog->near, 1 / fmax(fog->far - fog->near, 1e-6), viewer.w,
                                 viewer.w == 0 ? -viewer.y : 0);
    variant->features |= FEATURE_FOG;
    if (!sky_is_plain(sky) && color_same_rgb(fog->color, sky.horizon))
        variant->features |= FEATURE_SKY_FOG;
}

// With next to no ambient light, even a headlamp's brightness changes too steeply to interpolate.
Lighting pass_uniforms_lighting(const PassUniforms *uniforms, ShaderVariant variant) {
    if (variant.shadows > 1) return LIGHTING_ANY; // A vertex is lit for one sun's shadow only.
    if (variant.lamps == 0) return LIGHTING_SUNS;
    if (variant.features & FEATURE_RANGED || uniforms->viewer.w == 0) return LIGHTING_ANY;
    for (int i = variant.suns; i < variant.suns + variant.lamps; i++)
        for (int k = 0; k < 3; k++)
            if (fabsf(uniforms->lights.positions[i].raw[k] - uniforms->viewer.raw[k]) > 1e-5f ||
                uniforms->lights.colors[i].raw[k] > 10 * uniforms->lights.ambient.raw[k])
                return LIGHTING_ANY;
    return LIGHTING_HEADLAMP;
}

ShaderVariant pass_uniforms_fill(PassUniforms *uniforms, const RenderPass *pass,
                                 const Frustum *frustum, const PassShadows *shadows) {
    *uniforms = (PassUniforms){0};
    ShaderVariant variant = {0};
    if (pass->samples) variant.features |= FEATURE_MULTISAMPLED;
    fill_view(uniforms, pass, frustum);
    if (pass_draws_casters(pass)) return (ShaderVariant){.features = FEATURE_CASTER};
    if (pass->kind == PASS_DEPTH_VIEW) {
        fill_depth(uniforms, pass, frustum);
        variant.features |= FEATURE_DEPTH;
        return variant;
    }
    light_uniforms_fill(&uniforms->lights, &variant, pass, frustum, shadows);
    if (pass->quality.hard_edges) variant.features |= FEATURE_HARD_SHADOWS;
    fill_fog(uniforms, &variant, pass);
    if (pass->bright_view) {
        Matrix to_clip = frustum_to_clip(pass->bright_view, pass->bright_aspect, frustum->eye);
        uniforms->to_bright_clip = matrix_to_floats(to_clip);
        uniforms->crop = floats(pass->crop, 0, 0, 0);
        variant.features |= FEATURE_DIM;
    }
    return variant;
}
