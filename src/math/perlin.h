// Perlin noise: smooth random numbers over a plane, the same on every machine.
#pragma once

#include <stdint.h>

enum { PERLIN_LAYER_LIMIT = 16 };

#define PERLIN_EXTENT 1e12 // No x or z may be farther from 0.

typedef struct Perlin {
    uint64_t seed;
    int layers;       // Each adds bumps half as wide as the one before.
    double roughness; // A layer's height over that of the one before.
} Perlin;

// From -1 to 1. The first layer has about one bump in each unit of x and z.
double perlin_at(const Perlin *perlin, double x, double z);
