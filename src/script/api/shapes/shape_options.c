#include "script/api/shapes/shape_options.h"

#include "world/shape.h"
#include "world/terrain.h"

// clang-format off
#define FIELD(name) offsetof(ShapeOptions, name)
#define ANYWHERE {-WORLD_EXTENT, WORLD_EXTENT}
#define ANY_LENGTH {0, WORLD_EXTENT}

#define POINT(name, text, ...) \
    {#name, OPTION_POINT, FIELD(name), .range = ANYWHERE, .unit = "m", .help = (text), __VA_ARGS__}
#define LENGTH(name, value, text, ...) \
    {#name, OPTION_NUMBER, FIELD(name), {value}, ANY_LENGTH, .unit = "m", .help = (text), __VA_ARGS__}
#define SWITCH(name, value, text) \
    {#name, OPTION_BOOLEAN, FIELD(name), {.boolean = (value)}, .help = (text)}
#define CUSTOM(name, type, text, ...) \
    {name, OPTION_CUSTOM, .lua_type = (type), .help = (text), __VA_ARGS__}
#define COLOR(red, green, blue, alpha) \
    {"color", OPTION_COLOR, FIELD(color), \
     {.color = {(red) / 255.0, (green) / 255.0, (blue) / 255.0, alpha}}, \
     .help = "Its colour, which may be translucent. It tints a texture, and is then white if left out."}
#define AREA(side) \
    {"size", OPTION_AREA, FIELD(size), {.vector = {side, 0, side}}, ANY_LENGTH, .unit = "m", \
     .help = "Its full width, or its widths along x and z."}
#define LINE_WIDTH \
    {"width", OPTION_NUMBER, FIELD(width), {1.5}, {0.1, 100}, .unit = "px", \
     .help = "How thick it is on screen."}
// clang-format on

static const Option common[] = {
    POINT(at, "Where its centre is.", .flags = 0),
    POINT(on, "Where the centre of its base is, instead of `at`.", .flags = OPTION_NO_DEFAULT),
    {"rotation",
     OPTION_ROTATION,
     FIELD(rotation),
     {.rotation = {{0, 0, 0, 1}}},
     .unit = "degrees",
     .help = "How it is turned about `at` or `on`."},
    COLOR(255, 255, 255, 1),
    CUSTOM("texture", "string|Texture",
           "A PNG, JPEG or WebP file beside the scene, or a `checker`.",
           .flags = OPTION_NO_DEFAULT),
    {"tiles",
     OPTION_NUMBER,
     FIELD(tiles),
     {1},
     {1e-3, 1e6},
     .help = "How many times the texture repeats along each side."},
    SWITCH(lit, true, "Whether lights shade it; if not, it shows exactly its colour."),
    SWITCH(shadow, true, "Whether it casts a shadow in the sun."),
    SWITCH(wireframe, false, "Whether only its edges are drawn."),
    SWITCH(solid, false, "Whether it stops cameras, `raycast` and `spherecast`."),
};

static const Option plane[] = {AREA(20), COLOR(196, 200, 190, 1)};

static const Option grid[] = {
    AREA(20),
    {"spacing",
     OPTION_NUMBER,
     FIELD(spacing),
     {1},
     {1e-6, WORLD_EXTENT},
     .unit = "m",
     .help = "The distance between its lines."},
    COLOR(30, 36, 46, 0.5),
    SWITCH(lit, false, "Whether lights shade it."),
};

static const Option cube[] = {
    {"size",
     OPTION_SIZE,
     FIELD(size),
     {.vector = {1, 1, 1}},
     ANY_LENGTH,
     .unit = "m",
     .help = "The length of its sides, or its lengths along x, y and z."},
    COLOR(232, 122, 82, 1),
};

static const Option cylinder[] = {
    LENGTH(radius, 0.5, "Half its width.", .flags = 0),
    LENGTH(height, 1, "Its length, along y.", .flags = 0),
    COLOR(78, 142, 208, 1),
};

static const Option cone[] = {
    LENGTH(radius, 0.5, "Half the width of its base.", .flags = 0),
    LENGTH(height, 1, "From its base up to its tip.", .flags = 0),
    COLOR(244, 190, 78, 1),
};

static const Option sphere[] = {
    LENGTH(radius, 0.5, "Half its width.", .flags = 0),
    COLOR(76, 184, 158, 1),
};

static const Option line[] = {
    POINT(from, "One end, measured from `at`.", .flags = 0),
    POINT(to, "The other end.", .flags = OPTION_REQUIRED),
    LINE_WIDTH,
    COLOR(58, 68, 86, 1),
};

static const Option arrow[] = {
    POINT(from, "Its tail, measured from `at`.", .flags = 0),
    POINT(to, "Its tip.", .flags = OPTION_REQUIRED),
    LENGTH(radius, 0, "Half the width of its shaft; in proportion to its length if left out.",
           .flags = OPTION_NO_DEFAULT),
    COLOR(226, 84, 110, 1),
};

static const Option axes[] = {
    {"size",
     OPTION_NUMBER,
     FIELD(length),
     {1},
     ANY_LENGTH,
     .unit = "m",
     .help = "The length of each arrow."},
    {"color",
     OPTION_COLOR,
     FIELD(color),
     {.color = {1, 1, 1, 1}},
     .help = "One colour for all three arrows.",
     .flags = OPTION_NO_DEFAULT},
};

static const Option label[] = {
    CUSTOM("text", "string|number|vec3", "What it says.", .flags = OPTION_REQUIRED),
    POINT(at, "The point that it is centred on.", .flags = 0),
    POINT(on, "The same as `at`.", .flags = OPTION_NO_DEFAULT),
    {"size",
     OPTION_NUMBER,
     FIELD(length),
     {1},
     {0.1, 10},
     .help = "The size of its letters, as a multiple of the usual."},
    {"color",
     OPTION_COLOR,
     FIELD(color),
     {.color = {1, 1, 1, 1}},
     .help = "The colour of its letters."},
};

static const Option frustum[] = {
    CUSTOM("camera", "Camera", "The camera whose view it outlines.", .flags = OPTION_REQUIRED),
    LENGTH(near, 0, "Where it starts; the camera's `near` if left out.",
           .flags = OPTION_NO_DEFAULT),
    LENGTH(far, 0, "Where it ends; the camera's `far` if left out.", .flags = OPTION_NO_DEFAULT),
    {"aspect",
     OPTION_NUMBER,
     FIELD(aspect),
     {1},
     {1e-3, 1e3},
     .help = "Its width over its height; the picture's if left out.",
     .flags = OPTION_NO_DEFAULT},
    LINE_WIDTH,
    COLOR(250, 160, 40, 1),
};

static const Option mesh[] = {
    CUSTOM("vertices", "Point[]", "Its corners, measured from `at`.", .flags = OPTION_REQUIRED),
    CUSTOM("faces", "integer[][]",
           "Polygons, convex or concave, each a list of vertex numbers from 1; if left out, each "
           "three vertices make a triangle.",
           .flags = OPTION_NO_DEFAULT),
    CUSTOM("colors", "Color[]", "A colour for each vertex.", .flags = OPTION_NO_DEFAULT),
    CUSTOM("uvs", "number[][]",
           "A `{u, v}` for each vertex, from the texture's top left; if left out, the texture is "
           "laid on from above.",
           .flags = OPTION_NO_DEFAULT),
    CUSTOM("normals", "Point[]",
           "The way that the surface faces at each vertex, for shading; it replaces `smooth`.",
           .flags = OPTION_NO_DEFAULT),
    SWITCH(smooth, false, "Whether faces that share a vertex are shaded as one curved surface."),
    {"scale",
     OPTION_SIZE,
     FIELD(size),
     {.vector = {1, 1, 1}},
     {0, 1e6},
     .help = "A factor for its size, or factors along x, y and z."},
    POINT(at, "Where its vertices are measured from.", .flags = 0),
    COLOR(160, 132, 208, 1),
};

static const Option terrain[] = {
    AREA(100),
    CUSTOM("height", "fun(x: number, z: number): number",
           "Its height above `at`. The x and z include `at`, so that neighbouring terrains join.",
           .flags = OPTION_REQUIRED),
    {"cells",
     OPTION_INTEGER,
     FIELD(cells),
     {.integer = 128},
     {1, TERRAIN_CELL_LIMIT},
     .help = "How many cells there are along its longer side."},
    CUSTOM("paint", "fun(x: number, z: number, height: number, slope: number): Color",
           "The colour at a place, whose slope is in degrees.", .flags = OPTION_NO_DEFAULT),
    SWITCH(smooth, true, "Whether it is shaded as one curved surface, or as flat triangles."),
    POINT(at, "Where its middle is, at height 0.", .flags = 0),
    POINT(on, "The same as `at`.", .flags = OPTION_NO_DEFAULT),
    COLOR(130, 168, 102, 1),
};

static const Option model[] = {
    CUSTOM("file", "string",
           "A .glb, .gltf, .obj or .stl file beside the scene. It may stand first, with no key.",
           .flags = OPTION_NO_DEFAULT),
    CUSTOM("node", "string",
           "Only the node of this name and those below it, where they are in the file.",
           .flags = OPTION_NO_DEFAULT),
    {"scale",
     OPTION_SIZE,
     FIELD(size),
     {.vector = {1, 1, 1}},
     {-1e6, 1e6},
     .help = "A factor for its size, or factors along x, y and z once it is upright; a negative "
             "one mirrors it."},
    {"up", OPTION_CHOICE, FIELD(up), .choices = (const char *const[]){"y", "z", NULL},
     .help = "Which of the file's axes points up."},
    POINT(at, "Where the file's origin is.", .flags = 0),
    POINT(on, "Where the middle of the base of its box is, instead of `at`.",
          .flags = OPTION_NO_DEFAULT),
    {"color",
     OPTION_COLOR,
     FIELD(color),
     {.color = {1, 1, 1, 1}},
     .help = "It tints the file's materials, and is the colour of whatever has none.",
     .flags = OPTION_NO_DEFAULT},
};

static const OptionTable common_options = {"shape", "What every shape has.", common,
                                           COUNT_OF(common), NULL};

#define TABLE(name, help)                                                                          \
    { #name, help, name, COUNT_OF(name), &common_options }

const OptionTable shape_options[SHAPE_FUNCTION_COUNT] = {
    [SHAPE_FUNCTION_PLANE] = TABLE(plane, "A level rectangle, seen from both sides."),
    [SHAPE_FUNCTION_GRID] =
        TABLE(grid, "Level lines at even spaces, which may lie in a plane's surface."),
    [SHAPE_FUNCTION_CUBE] = TABLE(cube, "A cube, or a box with sides of any lengths."),
    [SHAPE_FUNCTION_CYLINDER] = TABLE(cylinder, "An upright cylinder."),
    [SHAPE_FUNCTION_CONE] = TABLE(cone, "A cone with its tip upwards."),
    [SHAPE_FUNCTION_SPHERE] = TABLE(sphere, "A sphere."),
    [SHAPE_FUNCTION_LINE] =
        TABLE(line, "A straight line, never shaded, as thick on screen at any distance."),
    [SHAPE_FUNCTION_ARROW] = TABLE(arrow, "An arrow from one point to another."),
    [SHAPE_FUNCTION_AXES] = TABLE(axes, "Red, green and blue arrows along x, y and z."),
    [SHAPE_FUNCTION_LABEL] = {"label", "Text at a point, which always faces the viewer.", label,
                              COUNT_OF(label), NULL},
    [SHAPE_FUNCTION_FRUSTUM] = TABLE(frustum, "The outline of what a camera sees."),
    [SHAPE_FUNCTION_MESH] =
        TABLE(mesh, "A shape made of your own triangles, seen from both sides."),
    [SHAPE_FUNCTION_TERRAIN] = TABLE(terrain, "Ground whose height is a function of x and z."),
    [SHAPE_FUNCTION_MODEL] =
        TABLE(model, "What a glTF, OBJ or STL file holds. Copies share its meshes."),
};

ShapeOptions shape_options_default(ShapeFunction function) {
    ShapeOptions options = {.rotation = QUAT_IDENTITY};
    options_reset(&shape_options[function], &options);
    options.on.x = NAN;
    return options;
}
