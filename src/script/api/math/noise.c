// Noise is in C because a terrain asks for it at every vertex, on every save.
#include "math/perlin.h"
#include "script/api/values.h"

#include <math.h>

static double check_within(lua_State *L, int index, double if_absent, Range range,
                           const char *wanted) {
    double number = lua_readnumber(L, index);
    if (isnan(number) && lua_isnoneornil(L, index)) number = if_absent;
    if (!(number >= range.min && number <= range.max)) script_refuse(L, index, wanted);
    return number;
}

static int perlin_call(lua_State *L) {
    const Range anywhere = {-PERLIN_EXTENT, PERLIN_EXTENT};
    double x = check_within(L, 1, NAN, anywhere, "an x within 1e12");
    double z = check_within(L, 2, 0, anywhere, "a z within 1e12");
    double seed = check_within(L, 3, 0, anywhere, "a seed within 1e12");
    double layers = check_within(L, 4, 1, (Range){1, PERLIN_LAYER_LIMIT}, "1 to 16 layers");
    double roughness = check_within(L, 5, 0.5, (Range){0, 1}, "a roughness from 0 to 1");
    lua_pushnumber(L, perlin_at(&(Perlin){(uint64_t)(int64_t)seed, (int)layers, roughness}, x, z));
    return 1;
}

static const ApiFunction functions[] = {
    {"perlin", perlin_call,
     "(x: number, z?: number, seed?: integer, layers?: integer, roughness?: number): number",
     .help = "A smooth random number from -1 to 1, with about one bump in each unit of x and z. "
             "Each seed gives another pattern. Each of up to 16 layers after the first adds bumps "
             "half as wide and `roughness` (0.5 if left out) times as high."},
    {0},
};

const ApiArea noise_area = {
    .title = "Noise",
    .help = "For terrain and for wobble. It depends only on its arguments, never on `math.random`. "
            "The `noise` module of the [built-in library](scenes.md#the-built-in-library) makes "
            "hills of it.",
    .functions = functions,
};
