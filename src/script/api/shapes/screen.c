// screen: lines, boxes and text that are drawn flat over the picture.
#include "script/api/camera/pane_binding.h"
#include "script/api/options.h"

typedef struct MarkOptions {
    Vec3 from, to, at, size; // Pixels, in x and z.
    Color color;
    double width, text_size;
    bool filled;
    int align;
} MarkOptions;

#define FIELD(field) offsetof(MarkOptions, field)

// clang-format off
#define PIXEL_OPTION(name, field, option_help)                                                     \
    {(name), OPTION_AREA, FIELD(field), .range = {-1e9, 1e9}, .unit = "px",                        \
     .flags = OPTION_REQUIRED, .help = (option_help)}
#define COLOR_OPTION                                                                               \
    {"color", OPTION_COLOR, FIELD(color), {.color = {1, 1, 1, 1}}, .help = "It may be translucent."}
#define WIDTH_OPTION                                                                               \
    {"width", OPTION_NUMBER, FIELD(width), {.number = 2}, .range = {0, 1000}, .unit = "px",        \
     .help = "How thick the line is."}

static const Option line_options[] = {
    PIXEL_OPTION("from", from, "One end."), PIXEL_OPTION("to", to, "The other end."),
    COLOR_OPTION, WIDTH_OPTION,
};

static const Option box_options[] = {
    PIXEL_OPTION("at", at, "Its top left corner."), PIXEL_OPTION("size", size, "Its width and height."),
    {"filled", OPTION_BOOLEAN, FIELD(filled), .help = "Whether it is filled, or only an outline."},
    COLOR_OPTION, WIDTH_OPTION,
};

static const Option text_options[] = {
    {"text", OPTION_CUSTOM, .lua_type = "string|number", .flags = OPTION_REQUIRED, .help = "What it says."},
    PIXEL_OPTION("at", at, "Where its top is."),
    {"align", OPTION_CHOICE, FIELD(align), .choices = (const char *const[]){"left", "center", "right", NULL},
     .help = "Which part of it is at `at`."},
    {"size", OPTION_NUMBER, FIELD(text_size), {.number = 1}, .range = {0.1, 20},
     .help = "Of the letters: at 1 a line is a thirtieth of the picture's height."},
    COLOR_OPTION,
};

static const OptionTable tables[] = {
    [MARK_LINE] = {"screen.line", "A line over the picture.", line_options, COUNT_OF(line_options), NULL},
    [MARK_BOX] = {"screen.box", "A rectangle over the picture.", box_options, COUNT_OF(box_options), NULL},
    [MARK_TEXT] = {"screen.text", "Text over the picture.", text_options, COUNT_OF(text_options), NULL},
};
// clang-format on

static const char *read_text(lua_State *L, const Given *given) {
    int slot = given_slot(given, "text");
    if (slot && !lua_isstring(L, slot)) options_refuse(L, slot, "text", "a string or a number");
    return slot ? lua_tostring(L, slot) : "";
}

static int add_mark(lua_State *L) {
    const OptionTable *table = api_data(L);
    const Scene *scene = script_scene(L);
    if (scene->phase != PHASE_LOADING && scene->phase != PHASE_DRAW)
        script_fail(L, "%s belongs in draw, or outside any callback", table->name);
    MarkOptions options = {0};
    options_reset(table, &options);
    Given given;
    options_read(L, 1, table, &options, &given);

    ScreenMarkKind kind = (ScreenMarkKind)(table - tables);
    Vec3 from = kind == MARK_LINE ? options.from : options.at;
    Vec3 to = kind == MARK_LINE ? options.to : vec3_add(options.at, options.size);
    ScreenMark mark = {
        .kind = options.filled ? MARK_FILLED_BOX : kind,
        .from = {(float)from.x, (float)from.z},
        .to = {(float)to.x, (float)to.z},
        .color = rgba_from_color(options.color),
        .size = (float)(kind == MARK_TEXT ? options.text_size : options.width),
        .align = (float)options.align / 2,
        .picture_height = scene->phase == PHASE_DRAW ? scene->input->now.viewport.height : 0,
    };
    const PaneBinding *pane = scene->panes->drawing;
    if (pane) mark.layer = (uint8_t)scene->pane_layout.panes[pane - scene->panes->bindings].layer;
    Error error;
    if (!world_add_screen_mark(scene->world, mark, read_text(L, &given), &error))
        script_raise(L, &error);
    return 0;
}

#define MARK(name, kind)                                                                           \
    { name, add_mark, "(options: Options)", NULL, &tables[kind], &tables[kind] }

static const ApiFunction functions[] = {
    MARK("screen.line", MARK_LINE),
    MARK("screen.box", MARK_BOX),
    MARK("screen.text", MARK_TEXT),
    {0},
};

const ApiArea screen_area = {
    .title = "Drawing on the screen",
    .help = "Places are `{ x, y }` in pixels from the picture's top left, as `input.mouse` and "
            "`cam:project` give them. Like shapes, these last one frame from `draw`, and for good "
            "while the file loads.",
    .functions = functions,
};
