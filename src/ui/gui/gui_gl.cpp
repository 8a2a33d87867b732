#include "ui/gui/gui_gl.h"

#include <glad/gl.h>

#include <cstddef>
#include <cstdint>

static const char vertex_shader[] = R"(
layout(location = 0) in vec2 position; // In pixels from the top left.
layout(location = 1) in vec2 vertex_uv;
layout(location = 2) in vec4 vertex_color;
uniform vec2 screen_size;
out vec2 uv;
out vec4 color;
void main() {
    uv = vertex_uv;
    color = vertex_color;
    gl_Position = vec4((position / screen_size - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
})";

static const char fragment_shader[] = R"(
uniform sampler2D atlas; // Coverage, in its red channel.
in vec2 uv;
in vec4 color;
out vec4 pixel;
void main() {
    pixel = vec4(color.rgb, color.a * texture(atlas, uv).r);
})";

static void attach_shader(GLuint program, GLenum stage, const char *source) {
    const char *preamble = GLAD_GL_ES_VERSION_3_0 ? "#version 300 es\nprecision highp float;\n"
                                                  : "#version 330 core\n";
    const char *sources[] = {preamble, source};
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 2, sources, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

static void create_objects(GuiGl *gl) {
    gl->program = glCreateProgram();
    attach_shader(gl->program, GL_VERTEX_SHADER, vertex_shader);
    attach_shader(gl->program, GL_FRAGMENT_SHADER, fragment_shader);
    glLinkProgram(gl->program);
    glGenVertexArrays(1, &gl->array);
    glGenBuffers(1, &gl->vertices);
    glGenBuffers(1, &gl->indices);
    glGenTextures(1, &gl->atlas);
}

static void bind_atlas(GuiGl *gl, ImFontAtlas *atlas) {
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, gl->atlas);
    if (gl->has_current_atlas) return;
    unsigned char *pixels;
    int width, height; // The width is a power of two, so rows need no padding.
    atlas->GetTexDataAsAlpha8(&pixels, &width, &height);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, width, height, 0, GL_RED, GL_UNSIGNED_BYTE, pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl->has_current_atlas = true;
}

static const void *buffer_offset(size_t bytes) {
    return reinterpret_cast<const void *>(static_cast<uintptr_t>(bytes));
}

// WebGL 2 has no base vertex, so the attributes themselves start at the command's first vertex.
static void point_attributes_at(size_t first_vertex) {
    auto point = [first_vertex](GLuint location, int count, GLenum type, size_t offset) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, count, type, type != GL_FLOAT, sizeof(ImDrawVert),
                              buffer_offset(first_vertex * sizeof(ImDrawVert) + offset));
    };
    point(0, 2, GL_FLOAT, offsetof(ImDrawVert, pos));
    point(1, 2, GL_FLOAT, offsetof(ImDrawVert, uv));
    point(2, 4, GL_UNSIGNED_BYTE, offsetof(ImDrawVert, col));
}

static void draw_list(const ImDrawList *list, float screen_height) {
    glBufferData(GL_ARRAY_BUFFER, list->VtxBuffer.size_in_bytes(), list->VtxBuffer.Data,
                 GL_STREAM_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, list->IdxBuffer.size_in_bytes(), list->IdxBuffer.Data,
                 GL_STREAM_DRAW);
    for (const ImDrawCmd &command : list->CmdBuffer) {
        ImVec4 clip = command.ClipRect; // Left, top, right, bottom.
        if (clip.z <= clip.x || clip.w <= clip.y) continue;
        glScissor(static_cast<int>(clip.x), static_cast<int>(screen_height - clip.w),
                  static_cast<int>(clip.z - clip.x), static_cast<int>(clip.w - clip.y));
        point_attributes_at(command.VtxOffset);
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(command.ElemCount),
                       sizeof(ImDrawIdx) == 2 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT,
                       buffer_offset(command.IdxOffset * sizeof(ImDrawIdx)));
    }
}

void gui_gl_draw(GuiGl *gl, const ImDrawData *data, ImFontAtlas *atlas) {
    if (!gl->program) create_objects(gl);
    ImVec2 size = data->DisplaySize;
    glViewport(0, 0, static_cast<int>(size.x), static_cast<int>(size.y));
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_SCISSOR_TEST);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glUseProgram(gl->program);
    glUniform2f(glGetUniformLocation(gl->program, "screen_size"), size.x, size.y);
    bind_atlas(gl, atlas);
    glBindVertexArray(gl->array);
    glBindBuffer(GL_ARRAY_BUFFER, gl->vertices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, gl->indices);
    for (int i = 0; i < data->CmdListsCount; i++) draw_list(data->CmdLists[i], size.y);
    glDisable(GL_SCISSOR_TEST);
}

void gui_gl_free(GuiGl *gl) {
    if (!gl->program) return;
    glDeleteProgram(gl->program);
    glDeleteVertexArrays(1, &gl->array);
    glDeleteBuffers(1, &gl->vertices);
    glDeleteBuffers(1, &gl->indices);
    glDeleteTextures(1, &gl->atlas);
    *gl = {};
}
