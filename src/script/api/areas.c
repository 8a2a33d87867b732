#include "script/api/areas.h"

// Each is defined by the file of its name.
extern const ApiArea scene_area, input_area, tune_area, keep_area, module_area, expect_area;
extern const ApiArea shapes_area, transform_area, lights_area, casts_area, noise_area;
extern const ApiArea camera_area, stages_area, characters_area, zones_area, screen_area,
    smoothing_area, panes_area;
extern const ApiArea vec3_area, quat_area, mat4_area;

// clang-format off
const ApiArea *const api_areas[] = {
    &scene_area,
    &shapes_area,
    &screen_area,
    &lights_area,
    &camera_area,
    &stages_area,
    &characters_area,
    &zones_area,
    &panes_area,
    &input_area,
    &tune_area,
    &keep_area,
    &transform_area,
    &casts_area,
    &noise_area,
    &module_area,
    &smoothing_area,
    &expect_area,
    &vec3_area,
    &quat_area,
    &mat4_area,
    NULL,
};
// clang-format on
