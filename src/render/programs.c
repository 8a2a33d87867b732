#include "render/programs.h"

#include "base/embedded.h"
#include "base/memory.h"
#include "base/text.h"
#include "render/batch.h"
#include "world/light.h"

extern const EmbeddedFile embedded_shaders[];

static const char *const feature_names[] = {
    "LIT",    "WIREFRAME", "ROTATED",      "BALL",  "TWO_SIDED", "CHECKER", "IMAGE",
    "GRID",   "BLENDED",   "MULTISAMPLED", "FOG",   "DIM",       "DEPTH",   "TINTED",
    "RANGED", "GLARING",   "COARSE",       "LATHE", "POINTED",
};

// Each holds both stages.
static const char *const form_files[] = {
    [FORM_SPRITE] = "sprite.glsl", [FORM_SLIVER] = "sliver.glsl", [FORM_NEEDLE] = "sliver.glsl",
    [FORM_BOX] = "box.glsl",       [FORM_RIBBON] = "ribbon.glsl", [FORM_PRIMITIVE] = "mesh.glsl",
    [FORM_MESH] = "mesh.glsl",     [FORM_TUBE] = "mesh.glsl",     [FORM_SHEET] = "sheet.glsl",
    [FORM_TILE] = "sheet.glsl",
};

static const char *source_of(const char *name) {
    return embedded_find(embedded_shaders, name)->bytes;
}

// How many lights fit between the stages: see shading.glsl. Each takes two of the vectors there,
// and all else at most fifteen.
static int carry_limit(void) {
    GLint components;
    glGetIntegerv(GL_MAX_VERTEX_OUTPUT_COMPONENTS, &components);
    return (components / 4 - 15) / 2;
}

static void define_variant(char *head, size_t capacity, Variant variant) {
    const struct {
        const char *name;
        int value;
    } macros[] = {
        {"SUNS", variant.suns},
        {"LAMPS", variant.lamps},
        {"LIGHT_LIMIT", LIGHT_LIMIT},
        {"CARRY_LIMIT", carry_limit()},
        {"NEEDLE", variant.form == FORM_NEEDLE},
        {"SPUN", variant.form == FORM_TUBE},
        {"PAINTED", variant.form == FORM_MESH},
        {"SHEET", form_is_sheet(variant.form)},
        {"EDGED", variant.form == FORM_TILE},
    };
    for (int i = 0; i < COUNT_OF(macros); i++)
        text_append(head, capacity, "#define %s %d\n", macros[i].name, macros[i].value);
    for (int i = 0; i < COUNT_OF(feature_names); i++)
        text_append(head, capacity, "#define %s %u\n", feature_names[i], variant.features >> i & 1);
}

static bool attach_pane_layout(GLuint program, GLenum stage, Variant variant, Error *error) {
    bool vertex = stage == GL_VERTEX_SHADER;
    char head[1024];
    text_format(head, sizeof head, "#version 330 core\n#define VERTEX %d\n#define BETWEEN %s\n",
                vertex, vertex ? "out" : "in");
    define_variant(head, sizeof head, variant);
    if (!vertex && variant.form == FORM_SPRITE && variant.features & FEATURE_MULTISAMPLED)
        text_append(head, sizeof head, "#extension GL_ARB_sample_shading : require\n");

    const char *sources[] = {head,
                             source_of("scenery.glsl"),
                             source_of("shading.glsl"),
                             source_of("pattern.glsl"),
                             vertex ? source_of("record.glsl") : "",
                             source_of(form_files[variant.form])};
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, COUNT_OF(sources), sources, NULL);
    glCompileShader(shader);
    GLint compiled;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    char log[800] = "";
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return compiled ||
           error_set(error, "the graphics driver refused %s: %s", form_files[variant.form], log);
}

static bool link_program(GLuint program, Error *error) {
    glLinkProgram(program);
    GLint linked;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    char log[800] = "";
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    return linked || error_set(error, "the graphics driver refused a shader: %s", log);
}

static const Program *add_program(Programs *programs, Variant variant, Error *error) {
    GLuint name = glCreateProgram();
    if (!attach_pane_layout(name, GL_VERTEX_SHADER, variant, error) ||
        !attach_pane_layout(name, GL_FRAGMENT_SHADER, variant, error) ||
        !link_program(name, error)) {
        glDeleteProgram(name);
        return NULL;
    }
    glUseProgram(name);
    glUniformBlockBinding(name, glGetUniformBlockIndex(name, "Scenery"), BINDING_SCENERY);
    glUniform1i(glGetUniformLocation(name, "image"), UNIT_IMAGE);
    glUniform1i(glGetUniformLocation(name, "records"), UNIT_RECORDS);
    Program program = {.variant = variant,
                       .name = name,
                       .first = glGetUniformLocation(name, "first"),
                       .origin = glGetUniformLocation(name, "origin"),
                       .pattern_turns = glGetUniformLocation(name, "pattern_turns"),
                       .checker = glGetUniformLocation(name, "checker")};
    arrput(programs->all, program);
    return &arrlast(programs->all);
}

static bool variant_equal(Variant a, Variant b) {
    return a.features == b.features && a.form == b.form && a.suns == b.suns && a.lamps == b.lamps;
}

const Program *programs_use(Programs *programs, Variant variant, Error *error) {
    for (ptrdiff_t i = 0; i < arrlen(programs->all); i++) {
        if (!variant_equal(programs->all[i].variant, variant)) continue;
        glUseProgram(programs->all[i].name);
        return &programs->all[i];
    }
    return add_program(programs, variant, error);
}

void programs_free(Programs *programs) {
    for (ptrdiff_t i = 0; i < arrlen(programs->all); i++) glDeleteProgram(programs->all[i].name);
    arrfree(programs->all);
}
