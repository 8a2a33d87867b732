// The part of Dear ImGui that Vantage uses, for C. It needs a current OpenGL context only to
// render, and no window: input is fed in by hand.
//
// Positions are framebuffer pixels from the top left. Give sizes as multiples of gui_em, so that
// they follow the screen's scale. Text is always shown as it is: it is never a format string or an
// identifier, so a user's "%s" or "##" is safe. Characters are DejaVu's, or else the scene's.
//
// Functions that take no Gui work on the one whose frame is open.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct FontSet FontSet;
typedef struct Gui Gui;

typedef struct GuiPoint {
    float x, y;
} GuiPoint;

typedef struct GuiBox {
    float x, y, width, height;
} GuiBox;

static inline bool gui_box_holds(GuiBox box, GuiPoint point) {
    return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y &&
           point.y < box.y + box.height;
}

typedef uint32_t GuiColor; // 0xRRGGBBAA in sRGB. ui/gui/theme.h names the ones in use.

typedef enum GuiFont { GUI_BODY, GUI_SMALL, GUI_LARGE, GUI_BOLD, GUI_MONO, GUI_FONTS } GuiFont;

// ---- Frames

typedef struct GuiClipboard {
    const char *(*get)(void *context);
    void (*set)(void *context, const char *text);
    void *context;
} GuiClipboard;

// The keys that edit a text field. The letters are those of Ctrl+A, Ctrl+C and so on.
typedef enum GuiKey {
    GUI_KEY_LEFT,
    GUI_KEY_RIGHT,
    GUI_KEY_HOME,
    GUI_KEY_END,
    GUI_KEY_DELETE,
    GUI_KEY_BACKSPACE,
    GUI_KEY_ENTER,
    GUI_KEY_ESCAPE,
    GUI_KEY_A,
    GUI_KEY_C,
    GUI_KEY_V,
    GUI_KEY_X,
    GUI_KEY_Z,
    GUI_KEYS
} GuiKey;

typedef struct GuiInput {
    GuiPoint size;  // Of the framebuffer.
    float scale;    // 1 on an ordinary screen, 2 on a dense one.
    float dt;       // Seconds since the last frame.
    bool has_mouse; // False while it is captured or busy with the scene.
    GuiPoint mouse;
    bool button, ctrl, shift;
    float wheel;
    bool keys[GUI_KEYS];
    const char *typed;    // UTF-8, or NULL.
    FontSet *scene_fonts; // Or NULL. Used only while the frame begins.
} GuiInput;

// With no functions in the clipboard, copied text stays inside the program.
Gui *gui_create(GuiClipboard clipboard);
void gui_destroy(Gui *gui);

void gui_begin_frame(Gui *gui, const GuiInput *input);

// False if the frame must be repeated before it is shown: new characters and new windows appear
// only from the next frame on.
bool gui_end_frame(Gui *gui);

// The last frame's first character that no font has, as in "中 (U+4E2D)"; or empty.
const char *gui_missing_character(const Gui *gui);

// False if the last frame drew more or less than the one before, so that a window that fits its
// contents may need one more.
bool gui_is_settled(const Gui *gui);

// Draws the last frame into the bound framebuffer. It sets the OpenGL state that it needs.
void gui_render(Gui *gui);
void gui_free_graphics(Gui *gui); // The next gui_render makes them again.

typedef enum GuiHit { GUI_HIT_NOTHING, GUI_HIT_WINDOW, GUI_HIT_FIELD } GuiHit;

// As of the last frame: what a click at this point would land on (an open popup takes every
// click), and whether a text field has the keyboard.
GuiHit gui_hit(const Gui *gui, GuiPoint at);
bool gui_is_typing(const Gui *gui);

// The height of a line of body text: 17 pixels at scale 1.
float gui_em(void);
GuiPoint gui_screen_size(void);

// ---- Windows

typedef struct GuiWindow {
    const char *id;   // Unique, never shown, and never a user's text.
    GuiPoint at;      // Where the pivot goes.
    GuiPoint pivot;   // {0, 0} is the window's top left, {1, 1} its bottom right.
    GuiPoint size;    // A side of 0 fits the contents.
    float max_height; // Beyond it the contents scroll; 0 for no limit.
    GuiColor background;
    bool docked;        // Square, and behind the other windows.
    bool click_through; // The mouse goes to the scene.
} GuiWindow;

void gui_begin_window(const GuiWindow *window);
void gui_end_window(void);
GuiBox gui_window_box(void); // Of the one that is open, or an empty box.

// A part of a window that scrolls by itself. A side of 0 or less leaves that much room after it.
void gui_begin_scroll(const char *id, GuiPoint size);
void gui_end_scroll(void);

// A popup opens by the last item when `open` is true. End it only if it began.
bool gui_begin_popup(const char *id, bool open, float min_width);
void gui_close_popup(void);
void gui_end_popup(void);

void gui_begin_tooltip(GuiPoint at, GuiPoint pivot);
void gui_end_tooltip(void);

// ---- Layout: each item goes below the one before, unless gui_same_line comes between them.

void gui_same_line(void);
GuiPoint gui_cursor(void); // Where the next item goes.
void gui_move_cursor(GuiPoint to);
float gui_room(void);              // The width left for the next item.
float gui_gap(void);               // Between items.
GuiBox gui_reserve(GuiPoint size); // An empty item, to draw in.

// Items between these get identifiers of their own. Any text will do.
void gui_push_id(const char *id);
void gui_pop_id(void);

// ---- Items that take input. ui/gui/widgets.h builds buttons and sliders from them.

typedef struct GuiArea {
    GuiBox box;
    bool visible; // It is not scrolled out of sight.
    bool hovered;
    bool held;         // A press began here and has not ended.
    bool clicked;      // A press began and ended here.
    bool just_clicked; // The mouse has barely moved since its button was last down.
    GuiPoint mouse;
} GuiArea;

// An invisible button. Any text will do as its `id`.
GuiArea gui_area(const char *id, GuiPoint size);

// One line of editable text, as high as GUI_MONO and two gaps. True when an edit is confirmed by
// Enter or by leaving the field; `text` then holds it. Otherwise `text` is what to show while
// nobody is editing.
bool gui_field(const char *id, float width, char *text, size_t capacity);

// Channels from 0 to 1. True when they change.
bool gui_color_picker(float rgb[3], float width);

void gui_copy(const char *text);

// ---- Drawing, in the open window or, outside any, over the scene and behind every window

GuiPoint gui_measure(GuiFont font, float wrap_width, const char *text);
void gui_draw_text(GuiFont font, GuiColor color, GuiPoint at, float wrap_width, const char *text);

// One line in body text of `factor` times the usual size.
GuiPoint gui_measure_sized(float factor, const char *text);
void gui_draw_sized_text(float factor, GuiColor color, GuiPoint at, const char *text);

void gui_draw_box(GuiBox box, GuiColor color, float rounding);
void gui_draw_disc(GuiPoint centre, float radius, GuiColor color);
void gui_draw_lines(const GuiPoint *points, int count, GuiColor color, float thickness);

// Keeps drawing inside a box, until the matching pop.
void gui_push_clip(GuiBox box);
void gui_pop_clip(void);
