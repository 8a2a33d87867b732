// Each corner of a unit grid is given a random slope, and a point blends those of its four corners.
#include "math/perlin.h"

#include "math/hash.h"

#include <math.h>

// Sixteen directions, each as long as the square root of 2, which lets the blend just reach 1.
static const double slopes[16][2] = {
    {1.387, 0.275},   {1.175, 0.785},   {0.785, 1.175},   {0.275, 1.387},
    {-0.275, 1.387},  {-0.785, 1.175},  {-1.175, 0.785},  {-1.387, 0.275},
    {-1.387, -0.275}, {-1.175, -0.785}, {-0.785, -1.175}, {-0.275, -1.387},
    {0.275, -1.387},  {0.785, -1.175},  {1.175, -0.785},  {1.387, -0.275},
};

// The height, at x and z from a corner, of the plane that slopes through it.
static double corner_height(uint64_t column_hash, int64_t row, double x, double z) {
    const double *slope = slopes[hash_word(hash_word(column_hash, (uint64_t)row), 0) >> 60];
    return slope[0] * x + slope[1] * z;
}

static double blend(double from, double to, double share) {
    return from + (to - from) * (share * share * share * (share * (share * 6 - 15) + 10));
}

static int64_t round_down(double value) {
    int64_t whole = (int64_t)value;
    return whole - (value < (double)whole);
}

static double layer_at(uint64_t seed, double x, double z) {
    int64_t column = round_down(x), row = round_down(z);
    x -= (double)column;
    z -= (double)row;
    uint64_t left = hash_word(seed, (uint64_t)column),
             right = hash_word(seed, (uint64_t)column + 1);
    double near = blend(corner_height(left, row, x, z), corner_height(right, row, x - 1, z), x);
    double far = blend(corner_height(left, row + 1, x, z - 1),
                       corner_height(right, row + 1, x - 1, z - 1), x);
    return blend(near, far, z);
}

double perlin_at(const Perlin *perlin, double x, double z) {
    double sum = 0, total = 0, height = 1;
    uint64_t seed = perlin->seed;
    for (int layer = 0; layer < perlin->layers; layer++) {
        seed = hash_word(seed, 0x5bd1e995);
        sum += height * layer_at(seed, x, z);
        total += height;
        height *= perlin->roughness;

        // Turning each layer as it is doubled hides the grid that they would otherwise share.
        double turned = 1.6 * x - 1.2 * z + 0.3;
        z = 1.2 * x + 1.6 * z + 0.7;
        x = turned;
    }
    return sum / total;
}
