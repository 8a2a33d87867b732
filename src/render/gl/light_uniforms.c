#include "render/gl/light_uniforms.h"

// A sun's ambient light varies with the normal n, as a multiple of its stated share:
//
//     1 + n.y * AMBIENT_UP + (n . SIDE_DIRECTION) * AMBIENT_SIDE
//
// That is a cool sky over a warm ground, and brighter on one side. The side lies between the axes,
// so that each wall of a room has a tone of its own. shaders/shading.glsl repeats the direction.
#define AMBIENT_UP ((Vec3){0.08, 0.15, 0.28})
#define AMBIENT_SIDE 0.26
#define SIDE_DIRECTION ((Vec3){0.38, 0, 0.92})

#define DEPTH_BIAS 0.5 // In texels.

static vec4s floats(Vec3 v, double w) {
    return glms_vec4(vec3_to_floats(v), (float)w);
}

static void accumulate(vec4s *sum, Vec3 v) {
    *sum = glms_vec4_add(*sum, floats(v, 0));
}

// Returns the part of `color` that shines straight from the sun: whatever the ambient part leaves
// on a surface that faces it, which therefore shows exactly its own colour.
static Vec3 add_sky_light(LightUniforms *uniforms, Vec3 color, double share, Vec3 to_sun) {
    double varying = fmin(share, 1.5 * (1 - share)); // An ambient of 1 is even.
    Vec3 up = vec3_mul(color, vec3_scale(AMBIENT_UP, varying)),
         side = vec3_scale(color, AMBIENT_SIDE * varying);
    accumulate(&uniforms->ambient_up, up);
    accumulate(&uniforms->ambient_side, side);
    Vec3 direct = vec3_add_scaled(vec3_scale(color, 1 - share), up, -to_sun.y);
    return vec3_add_scaled(direct, side, -vec3_dot(to_sun, SIDE_DIRECTION));
}

// Returns its colour times its intensity, in linear light.
static Vec3 add_light(LightUniforms *uniforms, ShaderVariant *variant, const Light *light,
                      Vec3 position) {
    Vec3 color = {color_to_linear(light->color.r), color_to_linear(light->color.g),
                  color_to_linear(light->color.b)};
    color = vec3_scale(color, light->intensity);
    accumulate(&uniforms->ambient, vec3_scale(color, light->ambient));
    if (color.x != color.y || color.y != color.z || light->kind == LIGHT_SUN)
        variant->features |= FEATURE_TINTED;

    int slot = variant->suns + variant->lamps;
    if (light->kind == LIGHT_SUN) {
        Vec3 to_sun = vec3_normalize_or(vec3_scale(light->direction, -1), (Vec3){0, 1, 0});
        uniforms->positions[slot] = floats(to_sun, 0);
        uniforms->colors[slot] = floats(add_sky_light(uniforms, color, light->ambient, to_sun), 0);
        variant->suns++;
        return color;
    }
    double fading = light->range > 0 ? fmin(1 / (light->range * light->range), 1e18) : 0;
    uniforms->positions[slot] = floats(position, fading);
    uniforms->colors[slot] = floats(vec3_scale(color, 1 - light->ambient), 0);
    variant->lamps++;
    if (fading > 0) variant->features |= FEATURE_RANGED;
    return color;
}

static void add_shadow(LightUniforms *uniforms, int sun, const ShadowMaps *maps,
                       const Frustum *frustum) {
    const Cascades *cascades = &maps->cascades;
    double texel = ldexp(1, cascades->finest), span = cascades->near - cascades->far;
    Vec3 origin = {cascades->focus.x, cascades->focus.y, cascades->near};
    const Vec3 columns[] = {cascades_to_sun(cascades, (Vec3){1, 0, 0}),
                            cascades_to_sun(cascades, (Vec3){0, 1, 0}),
                            cascades_to_sun(cascades, (Vec3){0, 0, 1}),
                            vec3_sub(cascades_to_sun(cascades, frustum->eye), origin)};
    for (int i = 0; i < 4; i++)
        uniforms->to_sun[sun].col[i] = floats(
            columns[i], frustum->clip_w.raw[i] * CASCADE_LEAST_PIXELS / (frustum->focal * texel));

    double width = texel * cascades->size, unit = width * CASCADE_REACH / 2;
    double widest = ldexp(1, cascades->count - 1); // In widths of the finest.
    uniforms->shadow_scale[sun] = floats((Vec3){1 / unit, 1 / unit, -1 / span}, texel);
    uniforms->shadow_grid[sun] =
        floats((Vec3){remainder(origin.x / width, widest), remainder(origin.y / width, widest),
                      1.0 / cascades->size},
               DEPTH_BIAS * texel / span);
    uniforms->shadow_levels[sun] =
        floats((Vec3){cascades->least_texel / texel, 2 * widest * CASCADE_FADE,
                      shadow_maps_layer(maps, cascades->finest)},
               maps->layer_count);
}

// Suns with shadows come first, then other suns, then lamps.
void light_uniforms_fill(LightUniforms *uniforms, ShaderVariant *variant, const RenderPass *pass,
                         const Frustum *frustum, const PassShadows *shadows) {
    const Light *first = pass->world->lights, *end = first + pass->world->light_count;
    Vec3 total = {0};
    for (int i = 0; i < shadows->count; i++) {
        total = vec3_add(total, add_light(uniforms, variant, shadows->suns[i], (Vec3){0}));
        add_shadow(uniforms, variant->shadows++, shadows->maps[i], frustum);
    }
    for (const Light *light = first; light < end; light++) {
        bool added = false;
        for (int i = 0; i < shadows->count; i++) added |= light == shadows->suns[i];
        if (light->kind == LIGHT_SUN && !added)
            total = vec3_add(total, add_light(uniforms, variant, light, (Vec3){0}));
    }
    for (const Light *light = first; light < end; light++) {
        if (light->kind == LIGHT_SUN) continue;
        // A light at the camera moves to the eye of every pass but an observer's.
        bool at_eye = light->kind == LIGHT_AT_CAMERA && !pass->is_observer;
        Vec3 position = at_eye ? (Vec3){0} : vec3_sub(light->position, frustum->eye);
        total = vec3_add(total, add_light(uniforms, variant, light, position));
    }
    if (fmax(total.x, fmax(total.y, total.z)) > 1.001) variant->features |= FEATURE_OVERBRIGHT;
}
