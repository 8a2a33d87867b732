#include "render/gl/programs.h"

#include "base/embedded.h"
#include "base/memory.h"
#include "base/text.h"
#include "render/gl/buffers.h"
#include "render/shadow/cascades.h"

extern const EmbeddedFile embedded_shaders[];

static const char es_precision[] =
    "precision highp float;\nprecision highp int;\nprecision highp usampler2D;\n";

// In the order of ShaderFeature.
static const char *const feature_names[] = {
    "LIT",     "WIREFRAME",     "ROTATED",      "SPHERE",         "TWO_SIDED",  "CHECKER",
    "IMAGE",   "GRID",          "BLENDED",      "MULTISAMPLED",   "FOG",        "DIM",
    "DEPTH",   "TINTED",        "RANGED",       "OVERBRIGHT",     "VERTEX_LIT", "CIRCULAR",
    "CONE",    "MASKED",        "EMISSIVE",     "EMISSION_IMAGE", "CASTER",     "DITHERED",
    "SKY_FOG", "FLAT_UNIFORMS", "HARD_SHADOWS", "WEDGE",
};

// Each file holds a vertex and a fragment shader.
static const char *const method_files[] = {
    [DRAW_SPRITE] = "sprite.glsl",
    [DRAW_SLIVER] = "sliver.glsl",
    [DRAW_SLIVER_POINT] = "sliver.glsl",
    [DRAW_BOX] = "box.glsl",
    [DRAW_RIBBON] = "ribbon.glsl",
    [DRAW_PRIMITIVE] = "mesh.glsl",
    [DRAW_MESH] = "mesh.glsl",
    [DRAW_TUBE] = "mesh.glsl",
    [DRAW_LARGE_PLANE] = "large_plane.glsl",
    [DRAW_CHECKER_TILE] = "large_plane.glsl",
    [DRAW_SKY] = "sky.glsl",
};

static const char *source_of(const char *name) {
    return embedded_find(embedded_shaders, name)->bytes;
}

// How many lights fit in flat varyings (see flat_uniforms.glsl). Each takes two vectors, and the
// other varyings at most 22.
static int flat_light_limit(void) {
    GLint components;
    glGetIntegerv(GL_MAX_VERTEX_OUTPUT_COMPONENTS, &components);
    return (components / 4 - 22) / 2;
}

static void define_variant(char *head, size_t capacity, ShaderVariant variant) {
    const struct {
        const char *name;
        int value;
    } macros[] = {
        {"SUNS", variant.suns},
        {"LAMPS", variant.lamps},
        {"SHADOWS", variant.shadows},
        {"SHADOW_SUN_LIMIT", SHADOW_SUN_LIMIT},
        {"SPRITE", variant.method == DRAW_SPRITE},
        {"SLIVER", variant.method == DRAW_SLIVER},
        {"INSTANCES_PER_ROW", INSTANCES_PER_ROW},
        {"LIGHT_LIMIT", LIGHT_LIMIT},
        {"FLAT_LIGHT_LIMIT", flat_light_limit()},
        {"POINT", variant.method == DRAW_SLIVER_POINT},
        {"TUBE", variant.method == DRAW_TUBE},
        {"VERTEX_COLORS", variant.method == DRAW_MESH},
        {"LARGE_PLANE", method_is_large_plane(variant.method)},
        {"CHECKER_TILE", variant.method == DRAW_CHECKER_TILE},
    };
    for (int i = 0; i < COUNT_OF(macros); i++)
        text_append(head, capacity, "#define %s %d\n", macros[i].name, macros[i].value);
    text_append(head, capacity, "#define CASCADE_REACH %f\n#define CASCADE_FADE %f\n",
                CASCADE_REACH, CASCADE_FADE);
    for (int i = 0; i < COUNT_OF(feature_names); i++)
        text_append(head, capacity, "#define %s %u\n", feature_names[i], variant.features >> i & 1);
}

static void attach_shader(GLuint program, GLenum stage, ShaderVariant variant) {
    bool vertex = stage == GL_VERTEX_SHADER;
    bool is_es = GLAD_GL_ES_VERSION_3_0;
    char head[2048];
    text_format(head, sizeof head, "#version %s\n#define VERTEX %d\n#define VARYING %s\n",
                is_es ? "300 es" : "330 core", vertex, vertex ? "out" : "in");
    define_variant(head, sizeof head, variant);
    if (!vertex && variant.method == DRAW_SPRITE && variant.features & FEATURE_MULTISAMPLED)
        text_append(head, sizeof head, "#extension %s : require\n",
                    is_es ? "GL_OES_sample_variables" : "GL_ARB_sample_shading");

    const char *sources[] = {head,
                             is_es ? es_precision : "",
                             source_of("pass_uniforms.glsl"),
                             source_of("flat_uniforms.glsl"),
                             source_of("shadow.glsl"),
                             source_of("shading.glsl"),
                             source_of("pattern.glsl"),
                             vertex ? source_of("instance.glsl") : "",
                             source_of(method_files[variant.method])};
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, COUNT_OF(sources), sources, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader); // It lasts as long as the program.
}

static bool check_link(const ShaderProgram *program, Error *error) {
    GLint linked;
    glGetProgramiv(program->name, GL_LINK_STATUS, &linked);
    if (linked) return true;
    char log[800] = "";
    GLuint shaders[2];
    GLsizei count = 0;
    glGetAttachedShaders(program->name, COUNT_OF(shaders), &count, shaders);
    for (int i = 0; i < count && !log[0]; i++)
        glGetShaderInfoLog(shaders[i], sizeof log, NULL, log);
    if (!log[0]) glGetProgramInfoLog(program->name, sizeof log, NULL, log);
    return error_set(error, "the graphics driver refused %s: %s",
                     method_files[program->variant.method], log);
}

// Call it with the program in use.
static void find_uniforms(ShaderProgram *program) {
    GLuint name = program->name;
    glUniformBlockBinding(name, glGetUniformBlockIndex(name, "PassUniforms"),
                          BINDING_PASS_UNIFORMS);
    glUniform1i(glGetUniformLocation(name, "image"), UNIT_IMAGE);
    glUniform1i(glGetUniformLocation(name, "instances"), UNIT_INSTANCES);
    glUniform1i(glGetUniformLocation(name, "emission_image"), UNIT_EMISSION);
    glUniform1i(glGetUniformLocation(name, "shadow_map"), UNIT_SHADOWS);
    glUniform1i(glGetUniformLocation(name, "second_shadow_map"), UNIT_SHADOWS + 1);
    program->first = glGetUniformLocation(name, "first");
    program->origin = glGetUniformLocation(name, "origin");
    program->pattern_periods = glGetUniformLocation(name, "pattern_periods");
    program->checker = glGetUniformLocation(name, "checker");
    program->alpha_cutoff = glGetUniformLocation(name, "alpha_cutoff");
    program->emission = glGetUniformLocation(name, "emission");
    program->is_ready = true;
}

static bool variant_equal(ShaderVariant a, ShaderVariant b) {
    return a.features == b.features && a.method == b.method && a.suns == b.suns &&
           a.lamps == b.lamps && a.shadows == b.shadows;
}

ShaderProgram *programs_prepare(ShaderPrograms *programs, ShaderVariant variant) {
    for (ptrdiff_t i = 0; i < arrlen(programs->all); i++)
        if (variant_equal(programs->all[i].variant, variant)) return &programs->all[i];
    ShaderProgram program = {variant, .name = glCreateProgram()};
    attach_shader(program.name, GL_VERTEX_SHADER, variant);
    attach_shader(program.name, GL_FRAGMENT_SHADER, variant);
    glLinkProgram(program.name);
    arrput(programs->all, program);
    return &arrlast(programs->all);
}

const ShaderProgram *programs_use(ShaderPrograms *programs, ShaderVariant variant, Error *error) {
    ShaderProgram *program = programs_prepare(programs, variant);
    if (!program->is_ready && !check_link(program, error)) return NULL;
    glUseProgram(program->name);
    if (!program->is_ready) find_uniforms(program);
    return program;
}

void programs_free(ShaderPrograms *programs) {
    for (ptrdiff_t i = 0; i < arrlen(programs->all); i++) glDeleteProgram(programs->all[i].name);
    arrfree(programs->all);
}
