// What kind of driver the current GL context has. Some of what is quickest on a processor is slow
// on a GPU, and the other way round.
#pragma once

#include <stdbool.h>

typedef struct Driver {
    bool is_software;
    bool is_llvmpipe; // Mesa's software rasteriser.
    float point_size; // The widest point that it can draw, in pixels.
} Driver;

Driver driver_query(void);
