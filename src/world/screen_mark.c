#include "world/screen_mark.h"

#include "world/world.h"

#include <string.h>

bool world_add_screen_mark(World *world, ScreenMark mark, const char *text, Error *error) {
    ShapeList *list = world->phase == WORLD_LOADING ? &world->statics : &world->pending;
    size_t size = strlen(text) + 1;
    if (arrlen(list->screen_marks) == SCREEN_MARK_LIMIT)
        return error_set(error, "too much drawn on the screen: the limit is %d calls a frame",
                         SCREEN_MARK_LIMIT);
    if (size > SCREEN_TEXT_LIMIT + 1)
        return error_set(error, "this text is too long: the limit is %d bytes", SCREEN_TEXT_LIMIT);
    mark.text = (uint32_t)arrlen(list->text);
    arrappend(list->text, text, size);
    arrput(list->screen_marks, mark);
    return true;
}
