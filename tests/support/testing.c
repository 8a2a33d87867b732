#include "support/testing.h"

void testing_near(double actual, double expected, double tolerance, const char *what,
                  const char *file, int line) {
    if (fabs(actual - expected) <= tolerance) return;
    print_error("%s is %.9g, not within %g of %.9g\n", what, actual, tolerance, expected);
    _fail(file, line);
}

void testing_vec3_near(Vec3 actual, Vec3 expected, double tolerance, const char *what,
                       const char *file, int line) {
    if (vec3_distance(actual, expected) <= tolerance) return;
    print_error("%s is (%.9g, %.9g, %.9g), not within %g of (%.9g, %.9g, %.9g)\n", what, actual.x,
                actual.y, actual.z, tolerance, expected.x, expected.y, expected.z);
    _fail(file, line);
}

void testing_contains(const char *text, const char *part, const char *file, int line) {
    if (text && strstr(text, part)) return;
    print_error("\"%s\" is not in:\n%s\n", part, text ? text : "(null)");
    _fail(file, line);
}

void testing_ok(bool ok, const Error *error, const char *file, int line) {
    if (ok) return;
    error_print(error, stderr);
    _fail(file, line);
}

// A linear congruential generator; only its high bits are random enough to use.
double random_between(Random *random, double low, double high) {
    for (int round = 0; round < 2; round++)
        random->state = random->state * 6364136223846793005U + 1442695040888963407U;
    return low + (high - low) * ldexp((double)(random->state >> 11), -53);
}

int random_below(Random *random, int count) {
    return (int)random_between(random, 0, count);
}

Vec3 random_point(Random *random, double reach) {
    double x = random_between(random, -reach, reach), y = random_between(random, -reach, reach);
    return (Vec3){x, y, random_between(random, -reach, reach)};
}

Vec3 random_direction(Random *random) {
    return vec3_normalize_or(random_point(random, 1), (Vec3){0, 1, 0});
}
