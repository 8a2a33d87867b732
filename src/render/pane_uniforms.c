#include "render/pane_uniforms.h"

static vec4s floats(double x, double y, double z, double w) {
    return (vec4s){{(float)x, (float)y, (float)z, (float)w}};
}

static vec4s vector_floats(Vec4 v) {
    return floats(v.x, v.y, v.z, v.w);
}

static vec4s color_floats(Color color) {
    return floats(color.r, color.g, color.b, color.a);
}

static mat4s matrix_floats(Matrix matrix) {
    mat4s result;
    for (int i = 0; i < 16; i++) result.raw[i / 4][i % 4] = (float)matrix.at[i];
    return result;
}

static void fill_view(PaneUniforms *pane_uniforms, const RenderJob *job, const Frustum *sight) {
    Area area = job->pane->area;
    double half_width = area.width / 2.0, half_height = area.height / 2.0;
    pane_uniforms->to_clip = matrix_floats(sight->to_clip);
    pane_uniforms->viewer = vector_floats(sight->viewer);
    pane_uniforms->pixel_right =
        vector_floats(matrix_apply(&sight->from_clip, (Vec4){1 / half_width, 0, 0, 0}));
    pane_uniforms->pixel_up =
        vector_floats(matrix_apply(&sight->from_clip, (Vec4){0, 1 / half_height, 0, 0}));
    pane_uniforms->viewport = floats(area.x + half_width, job->canvas.height - area.y - half_height,
                                     half_width, half_height);
    double pixel = 1 / fmax(sight->focal, 1e-30);
    double approach = matrix_apply(&sight->to_clip, sight->viewer).z;
    double lift =
        approach * pixel * (sight->viewer.w == 0 ? sight->divisor.d : sight->divisor_slope);
    pane_uniforms->measures = floats(pixel, job->canvas.scale, approach / 2, lift);
}

// Grey is log(1 + (distance - near) / unit), scaled to be 1 at the far plane. With perspective the
// unit is `near`, which makes that the logarithm of the distance; without, it is nearly linear.
static void fill_depth(PaneUniforms *pane_uniforms, const Frustum *sight) {
    const HalfSpace *near = &sight->planes[NEAR_PLANE], *far = &sight->planes[FAR_PLANE];
    double span = fmin(fmax((double)near->d + far->d, 1e-9), 1e12);
    double to_viewer = -half_space_at(near, vec3_to_floats(frustum_to_viewer(sight, (Vec3){0})));
    double unit = sight->viewer.w == 0 || to_viewer <= 0 ? 100 * span : to_viewer;
    pane_uniforms->depth_plane =
        floats(near->a[0] / unit, near->a[1] / unit, near->a[2] / unit, near->d / unit + 1);
    pane_uniforms->depth_range = floats(1 / log2(1 + span / unit), 0, 0, 0);
}

static void add_light(PaneUniforms *pane_uniforms, Variant *variant, const Light *light, Vec3 eye) {
    Vec3 color = {color_to_linear(light->color.r), color_to_linear(light->color.g),
                  color_to_linear(light->color.b)};
    color = vec3_scale(color, light->intensity);
    Vec3 ambient = vec3_scale(color, light->ambient), direct = vec3_sub(color, ambient);
    pane_uniforms->ambient.x += (float)ambient.x;
    pane_uniforms->ambient.y += (float)ambient.y;
    pane_uniforms->ambient.z += (float)ambient.z;
    if (color.x != color.y || color.y != color.z) variant->features |= FEATURE_TINTED;

    int slot = variant->suns + variant->lamps;
    pane_uniforms->light_colors[slot] = floats(direct.x, direct.y, direct.z, 0);
    if (light->kind == LIGHT_SUN) {
        Vec3 down = vec3_normalize_or(light->direction, (Vec3){0, -1, 0});
        pane_uniforms->light_places[slot] = floats(-down.x, -down.y, -down.z, 0);
        variant->suns++;
        return;
    }
    Vec3 place = vec3_sub(light->position, eye);
    double fading = light->range > 0 ? fmin(1 / (light->range * light->range), 1e18) : 0;
    pane_uniforms->light_places[slot] = floats(place.x, place.y, place.z, fading);
    variant->lamps++;
    if (fading > 0) variant->features |= FEATURE_RANGED;
}

// A light at the camera goes with each camera's own pane. Seen from outside, it stays where it is.
static void fill_lights(PaneUniforms *pane_uniforms, Variant *variant, const RenderJob *job) {
    const World *world = job->world;
    Vec3 eye = job->pane->view.eye;
    for (int i = 0; i < world->light_count; i++)
        if (world->lights[i].kind == LIGHT_SUN)
            add_light(pane_uniforms, variant, &world->lights[i], eye);
    for (int i = 0; i < world->light_count; i++) {
        Light light = world->lights[i];
        if (light.kind == LIGHT_AT_CAMERA && !job->pane->outside) light.position = eye;
        if (light.kind != LIGHT_SUN) add_light(pane_uniforms, variant, &light, eye);
    }
    for (int channel = 0; channel < 3; channel++) {
        float most = pane_uniforms->ambient.raw[channel];
        for (int i = 0; i < world->light_count; i++)
            most += pane_uniforms->light_colors[i].raw[channel];
        if (most > 1.001f) variant->features |= FEATURE_GLARING;
    }
}

// Where there is next to no ambient light, brightness rises steeply out of the dark.
Lighting pane_uniforms_lighting(const PaneUniforms *pane_uniforms, Variant variant) {
    if (variant.lamps == 0) return LIGHTING_EVEN;
    if (variant.features & FEATURE_RANGED || pane_uniforms->viewer.w == 0) return LIGHTING_ANY;
    for (int i = variant.suns; i < variant.suns + variant.lamps; i++)
        for (int k = 0; k < 3; k++)
            if (fabsf(pane_uniforms->light_places[i].raw[k] - pane_uniforms->viewer.raw[k]) >
                    1e-5f ||
                pane_uniforms->light_colors[i].raw[k] > 10 * pane_uniforms->ambient.raw[k])
                return LIGHTING_ANY;
    return LIGHTING_GENTLE;
}

Color pane_uniforms_background(const RenderJob *job) {
    return job->pane->depth ? (Color){1, 1, 1, 1} : job->world->background;
}

Variant pane_uniforms_fill(PaneUniforms *pane_uniforms, const RenderJob *job,
                           const Frustum *sight) {
    *pane_uniforms = (PaneUniforms){0};
    Variant variant = {.features = job->canvas.samples > 0 ? FEATURE_MULTISAMPLED : 0};
    fill_view(pane_uniforms, job, sight);
    if (job->pane->depth) {
        fill_depth(pane_uniforms, sight);
        variant.features |= FEATURE_DEPTH;
        return variant;
    }
    fill_lights(pane_uniforms, &variant, job);

    // Fog belongs to what a camera sees; from outside it would only hide the camera.
    const Fog *fog = &job->world->fog;
    if (fog->enabled && !job->pane->outside) {
        double thickening = 1 / fmax(fog->far - fog->near, 1e-6);
        pane_uniforms->fog_color = color_floats(fog->color);
        pane_uniforms->fog_range = floats(fog->near, thickening, 0, 0);
        variant.features |= FEATURE_FOG;
    }
    if (job->dimmed_by) {
        pane_uniforms->to_bright_clip = matrix_floats(pane_to_clip(job->dimmed_by, sight->eye));
        pane_uniforms->dim_color = color_floats(job->world->background);
        variant.features |= FEATURE_DIM;
    }
    return variant;
}
