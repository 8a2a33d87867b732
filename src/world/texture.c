#include "world/texture.h"

// clang-format off
static const Option options[] = {
    {"squares", OPTION_INTEGER, offsetof(CheckerOptions, squares), {.integer = 8},
     .range = {1, 1000000}, .help = "How many squares there are along each side."},
    {"color", OPTION_COLOR, offsetof(CheckerOptions, color), {.color = {0.72, 0.72, 0.72, 1}},
     .help = "The colour of half of the squares."},
    {"other_color", OPTION_COLOR, offsetof(CheckerOptions, other_color),
     {.color = {0.56, 0.56, 0.56, 1}}, .help = "The colour of the others."},
};
// clang-format on

const OptionTable checker_options = {
    "checker", "A checkerboard for a shape's texture, stretched once over each face.", options,
    COUNT_OF(options), NULL};

Texture texture_checker(const CheckerOptions *checker) {
    return (Texture){
        .kind = TEXTURE_CHECKER,
        .repeats = (float)checker->squares,
        .colors = {rgba_from_color(checker->color), rgba_from_color(checker->other_color)},
    };
}
