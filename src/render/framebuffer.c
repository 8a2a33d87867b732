#include "render/framebuffer.h"

#include "base/memory.h"

#include <glad/gl.h>

int framebuffer_samples(int wanted) {
    GLint limit;
    glGetIntegerv(GL_MAX_SAMPLES, &limit);
    int samples = wanted < limit ? wanted : limit;
    return samples > 1 ? samples : 0;
}

static GLuint attach(const Framebuffer *framebuffer, GLenum attachment, GLenum format) {
    GLuint buffer;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, framebuffer->samples, format,
                                     framebuffer->width, framebuffer->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    return buffer;
}

bool framebuffer_fit(Framebuffer *framebuffer, int width, int height, int samples, bool has_depth,
                     Error *error) {
    if (framebuffer->name && framebuffer->width == width && framebuffer->height == height)
        return true;
    framebuffer_free(framebuffer);
    *framebuffer = (Framebuffer){.width = width, .height = height, .samples = samples};
    glGenFramebuffers(1, &framebuffer->name);
    framebuffer_bind(framebuffer);
    framebuffer->color = attach(framebuffer, GL_COLOR_ATTACHMENT0, GL_RGBA8);
    if (has_depth)
        framebuffer->depth = attach(framebuffer, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) return true;
    framebuffer_free(framebuffer);
    return error_set(error, "the graphics driver cannot make a picture of %dx%d with %d samples",
                     width, height, samples);
}

void framebuffer_free(Framebuffer *framebuffer) {
    glDeleteFramebuffers(1, &framebuffer->name);
    glDeleteRenderbuffers(1, &framebuffer->color);
    glDeleteRenderbuffers(1, &framebuffer->depth);
    *framebuffer = (Framebuffer){0};
}

void framebuffer_bind(const Framebuffer *framebuffer) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer->name);
}

void framebuffer_clear(Color color) {
    glClearColor((float)color.r, (float)color.g, (float)color.b, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

void framebuffer_finish(void) {
    glFinish();
}

uint8_t *framebuffer_read(const Framebuffer *framebuffer) {
    uint8_t *pixels = memory_new((size_t)framebuffer->width * framebuffer->height, 4);
    framebuffer_bind(framebuffer);
    glReadPixels(0, 0, framebuffer->width, framebuffer->height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    return pixels;
}

void render_target_bind(RenderTarget target) {
    framebuffer_bind(target.framebuffer);
    glViewport(target.x, target.y, target.width, target.height);
    render_target_limit(target, (PixelRect){0, 0, target.width, target.height});
}

void render_target_limit(RenderTarget target, PixelRect part) {
    glScissor(target.x + part.x, target.y + part.y, part.width, part.height);
    bool is_part =
        part.width < target.framebuffer->width || part.height < target.framebuffer->height;
    (is_part ? glEnable : glDisable)(GL_SCISSOR_TEST);
}

void render_target_copy(RenderTarget target, const Framebuffer *from, PixelRect part) {
    int right = part.x + part.width, top = part.y + part.height;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->name);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target.framebuffer->name);
    glBlitFramebuffer(part.x, part.y, right, top, target.x + part.x, target.y + part.y,
                      target.x + right, target.y + top, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

void render_target_fill(RenderTarget target, const Framebuffer *from) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->name);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target.framebuffer->name);
    glBlitFramebuffer(0, 0, from->width, from->height, target.x, target.y, target.x + target.width,
                      target.y + target.height, GL_COLOR_BUFFER_BIT, GL_LINEAR);
}
