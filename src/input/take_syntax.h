// The words of a take's text, which its reader and its writer share.
#pragma once

#include "input/input.h"

static const struct {
    const char *name;
    const char *example; // For the message when its values are wrong.
} event_syntax[] = {
    [EVENT_DOWN] = {"down", "down w"},        [EVENT_UP] = {"up", "up w"},
    [EVENT_MOVE] = {"move", "move 120 -40"},  [EVENT_CURSOR] = {"cursor", "cursor 640 360"},
    [EVENT_WHEEL] = {"wheel", "wheel 2"},     [EVENT_AXIS] = {"axis", "axis left_x 0.3"},
    [EVENT_SIZE] = {"size", "size 1280 720"}, [EVENT_BLUR] = {"blur", "blur"},
    [EVENT_SCALE] = {"scale", "scale 2"},     [EVENT_LEAVE] = {"leave", "leave"},
};
