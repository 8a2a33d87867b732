// cmocka with the headers that it needs, and assertions for geometry and messages.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "base/error.h"
#include "math/vec3.h"

// Opens a test: TEST(walks_forward) { ... }, listed in main with cmocka_unit_test.
#define TEST(name) static void name(void **state __attribute__((unused)))

// Skips the rest of a test on Windows. The reason is for the reader.
#ifdef _WIN32
#define skip_on_windows(reason) skip()
#else
#define skip_on_windows(reason) ((void)0)
#endif

#define assert_near(actual, expected, tolerance)                                                   \
    testing_near(actual, expected, tolerance, #actual, __FILE__, __LINE__)
#define assert_vec3_near(actual, x, y, z, tolerance)                                               \
    testing_vec3_near(actual, (Vec3){x, y, z}, tolerance, #actual, __FILE__, __LINE__)
#define assert_contains(text, part) testing_contains(text, part, __FILE__, __LINE__)

// Asserts that a call succeeded, and shows the Error that it filled if it did not.
#define assert_ok(call, error) testing_ok(call, error, __FILE__, __LINE__)

void testing_near(double actual, double expected, double tolerance, const char *what,
                  const char *file, int line);
void testing_vec3_near(Vec3 actual, Vec3 expected, double tolerance, const char *what,
                       const char *file, int line);
void testing_contains(const char *text, const char *part, const char *file, int line);
void testing_ok(bool ok, const Error *error, const char *file, int line);

// A seeded generator for property tests: `Random random = {42};`.
typedef struct Random {
    uint64_t state;
} Random;

double random_between(Random *random, double low, double high);
int random_below(Random *random, int count);
Vec3 random_point(Random *random, double reach); // No farther from 0 along any axis.
Vec3 random_direction(Random *random);
