#include "script/areas.h"

// clang-format off
const ApiArea *const api_areas[] = {
    &scene_area,
    &shapes_area,
    &lights_area,
    &camera_area,
    &pane_layout_area,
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
