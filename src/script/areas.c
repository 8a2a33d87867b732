#include "script/areas.h"

const ApiArea *const api_areas[] = {
    &scene_area, //
    &input_area, &tune_area, &keep_area, &module_area, &vec3_area, &quat_area, &mat4_area, NULL,
};
