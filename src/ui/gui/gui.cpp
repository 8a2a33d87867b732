extern "C" {
#include "ui/gui/gui.h"
#include "ui/gui/theme.h"
}

#include "ui/gui/gui_atlas.h"
#include "ui/gui/gui_gl.h"

#include <imgui.h>

#include <cmath>
#include <cstdio>
#include <cstring>

struct HitRegion {
    GuiBox box;
    GuiHit hit;
};

struct Gui {
    ImGuiContext *context = nullptr;
    GuiGl gl = {};
    GuiAtlas atlas;

    ImVector<HitRegion> hit_regions;
    GuiBox window = {}; // The open one.
    GuiPoint pressed_at = {};
    int vertices = 0, earlier_vertices = 0;
    bool typing = false;
    bool measuring = false; // A window is new, and hidden until its size is known.
    bool escape = false;
    char edited[256] = "";
};

static const ImGuiKey keys[GUI_KEYS] = {
    ImGuiKey_LeftArrow, ImGuiKey_RightArrow, ImGuiKey_Home,   ImGuiKey_End, ImGuiKey_Delete,
    ImGuiKey_Backspace, ImGuiKey_Enter,      ImGuiKey_Escape, ImGuiKey_A,   ImGuiKey_C,
    ImGuiKey_V,         ImGuiKey_X,          ImGuiKey_Z,
};

static Gui &current() {
    return *static_cast<Gui *>(ImGui::GetIO().UserData);
}

static ImVec2 vec(GuiPoint point) {
    return {point.x, point.y};
}

static GuiPoint point(ImVec2 vector) {
    return {vector.x, vector.y};
}

static ImVec2 snap(GuiPoint point) {
    return {roundf(point.x), roundf(point.y)};
}

static ImVec2 low(GuiBox box) {
    return snap({box.x, box.y});
}

static ImVec2 high(GuiBox box) {
    return snap({box.x + box.width, box.y + box.height});
}

static GuiBox box_at(ImVec2 corner, ImVec2 size) {
    return {corner.x, corner.y, size.x, size.y};
}

static GuiBox last_item() {
    return box_at(ImGui::GetItemRectMin(), ImGui::GetItemRectSize());
}

static ImU32 packed(GuiColor color) {
    return IM_COL32(color >> 24, (color >> 16) & 255, (color >> 8) & 255, color & 255);
}

static ImDrawList *canvas() {
    return current().window.width > 0 ? ImGui::GetWindowDrawList() : ImGui::GetBackgroundDrawList();
}

// Gives a face, and makes `text` ready for it.
static ImFont *font_with(int face, const char **text) {
    *text = gui_atlas_prepare(&current().atlas, face, *text);
    return current().atlas.fonts[face];
}

static float size_of(const ImFont *face) {
    return face->FontSize * face->Scale;
}

static void set_style(float scale) {
    ImGuiStyle style;
    style.WindowPadding = {12, 10};
    style.FramePadding = style.ItemSpacing = {5, 5};
    style.WindowRounding = style.PopupRounding = 7;
    style.FrameRounding = style.ScrollbarRounding = 4;
    style.WindowBorderSize = 0;
    style.ScrollbarSize = 11;
    style.ScaleAllSizes(scale);
    style.WindowMinSize = {1, 1};
    style.AntiAliasedLinesUseTex = false;
    auto set = [&style](ImGuiCol part, GuiColor color) {
        style.Colors[part] = ImGui::ColorConvertU32ToFloat4(packed(color));
    };
    set(ImGuiCol_Text, THEME_TEXT);
    set(ImGuiCol_TextSelectedBg, THEME_ACCENT_FILL);
    set(ImGuiCol_PopupBg, THEME_POPUP);
    set(ImGuiCol_Border, THEME_CONTROL_HOVERED);
    set(ImGuiCol_FrameBg, THEME_WELL);
    set(ImGuiCol_ScrollbarBg, 0);
    set(ImGuiCol_ScrollbarGrab, THEME_CONTROL_HOVERED);
    set(ImGuiCol_ScrollbarGrabHovered, THEME_TEXT_OFF);
    set(ImGuiCol_ScrollbarGrabActive, THEME_ACCENT);
    ImGui::GetStyle() = style;
}

Gui *gui_create(GuiClipboard clipboard) {
    Gui *gui = new Gui;
    gui->context = ImGui::CreateContext();
    ImGui::SetCurrentContext(gui->context);
    ImGuiIO &io = ImGui::GetIO();
    io.UserData = gui;
    io.IniFilename = io.LogFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset; // More than 65,536 vertices.
    if (clipboard.get && clipboard.set) {
        io.GetClipboardTextFn = clipboard.get;
        io.SetClipboardTextFn = clipboard.set;
        io.ClipboardUserData = clipboard.context;
    }
    return gui;
}

void gui_destroy(Gui *gui) {
    if (!gui) return;
    ImGui::SetCurrentContext(gui->context);
    gui_gl_free(&gui->gl);
    ImGui::DestroyContext(gui->context);
    delete gui;
}

static void feed(ImGuiIO &io, const GuiInput *input) {
    ImVec2 mouse = input->has_mouse ? vec(input->mouse) : ImVec2(-FLT_MAX, -FLT_MAX);
#if IMGUI_VERSION_NUM >= 18900 // Debian 12 has 1.86, which takes no events.
    io.ConfigInputTrickleEventQueue = false;
    io.AddMousePosEvent(mouse.x, mouse.y);
    io.AddMouseButtonEvent(0, input->button);
    io.AddMouseWheelEvent(0, input->wheel);
    io.AddKeyEvent(ImGuiMod_Ctrl, input->ctrl);
    io.AddKeyEvent(ImGuiMod_Shift, input->shift);
    for (int key = 0; key < GUI_KEYS; key++) io.AddKeyEvent(keys[key], input->keys[key]);
#else
    io.MousePos = mouse;
    io.MouseDown[0] = input->button;
    io.MouseWheel = input->wheel;
    io.KeyCtrl = input->ctrl;
    io.KeyShift = input->shift;
    for (int key = 0; key < GUI_KEYS; key++) {
        io.KeyMap[keys[key]] = key;
        io.KeysDown[key] = input->keys[key];
    }
#endif
    if (input->typed) io.AddInputCharactersUTF8(input->typed);
}

void gui_begin_frame(Gui *gui, const GuiInput *input) {
    ImGui::SetCurrentContext(gui->context);
    if (input->scale != gui->atlas.scale) set_style(input->scale);
    if (gui_atlas_update(&gui->atlas, input->scale, input->scene_fonts))
        gui->gl.has_current_atlas = false;
    ImGuiIO &io = ImGui::GetIO();
    io.DisplaySize = vec(input->size);
    io.DeltaTime = fmaxf(input->dt, 1e-4f);
    feed(io, input);
    gui->hit_regions.resize(0);
    gui->typing = gui->measuring = false;
    gui->escape = input->keys[GUI_KEY_ESCAPE];
    if (input->button) gui->pressed_at = input->mouse;
    ImGui::NewFrame();
}

bool gui_end_frame(Gui *gui) {
    ImGui::Render();
    gui->earlier_vertices = gui->vertices;
    gui->vertices = ImGui::GetDrawData()->TotalVtxCount;
    return !gui->measuring && !gui_atlas_is_stale(&gui->atlas);
}

const char *gui_missing_character(const Gui *gui) {
    return gui->atlas.missing;
}

bool gui_is_settled(const Gui *gui) {
    return gui->vertices == gui->earlier_vertices;
}

void gui_render(Gui *gui) {
    ImGui::SetCurrentContext(gui->context);
    ImDrawData *data = ImGui::GetDrawData();
    if (data && data->TotalVtxCount > 0) gui_gl_draw(&gui->gl, data, ImGui::GetIO().Fonts);
}

void gui_free_graphics(Gui *gui) {
    gui_gl_free(&gui->gl);
}

GuiHit gui_hit(const Gui *gui, GuiPoint at) {
    GuiHit hit = GUI_HIT_NOTHING;
    for (const HitRegion &region : gui->hit_regions)
        if (region.hit > hit && gui_box_holds(region.box, at)) hit = region.hit;
    return hit;
}

bool gui_is_typing(const Gui *gui) {
    return gui->typing;
}

float gui_em(void) {
    return size_of(current().atlas.fonts[GUI_BODY]);
}

GuiPoint gui_screen_size(void) {
    return point(ImGui::GetIO().DisplaySize);
}

void gui_begin_window(const GuiWindow *window) {
    ImGuiWindowFlags flags = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                             ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                             ImGuiWindowFlags_NoFocusOnAppearing;
    if (window->size.x == 0 || window->size.y == 0) flags |= ImGuiWindowFlags_AlwaysAutoResize;
    if (window->click_through) flags |= ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoScrollbar;
    if (window->docked)
        flags |= ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoScrollbar |
                 ImGuiWindowFlags_NoScrollWithMouse;
    ImGui::SetNextWindowPos(vec(window->at), ImGuiCond_Always, vec(window->pivot));
    float tallest = window->max_height > 0 ? window->max_height : FLT_MAX;
    ImGui::SetNextWindowSize(vec(window->size));
    ImGui::SetNextWindowSizeConstraints({0, 0}, {FLT_MAX, tallest});
    ImGui::PushStyleColor(ImGuiCol_WindowBg, packed(window->background));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding,
                        window->docked ? 0 : ImGui::GetStyle().WindowRounding);
    ImGui::Begin(window->id, nullptr, flags);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    Gui &gui = current();
    gui.window = box_at(ImGui::GetWindowPos(), ImGui::GetWindowSize());
    if (ImGui::IsWindowAppearing()) gui.measuring = true;
    if (!window->click_through) gui.hit_regions.push_back({gui.window, GUI_HIT_WINDOW});
}

void gui_end_window(void) {
    current().window = {};
    ImGui::End();
}

GuiBox gui_window_box(void) {
    return current().window;
}

void gui_begin_scroll(const char *id, GuiPoint size) {
    ImGui::BeginChild(id, vec(size), false, ImGuiWindowFlags_NoNav);
}

void gui_end_scroll(void) {
    ImGui::EndChild();
}

bool gui_begin_popup(const char *id, bool open, float min_width) {
    if (open) ImGui::OpenPopup(id);
    ImVec2 screen = ImGui::GetIO().DisplaySize;
    GuiBox item = last_item();
    bool upward = item.y > screen.y / 2;
    ImVec2 at = {item.x + item.width, upward ? item.y : item.y + item.height};
    ImGui::SetNextWindowPos(at, ImGuiCond_Always, {1, upward ? 1.0f : 0.0f});
    ImGui::SetNextWindowSizeConstraints({min_width, 0}, {at.x, upward ? at.y : screen.y - at.y});
    if (!ImGui::BeginPopup(id, ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav)) return false;
    current().hit_regions.push_back({box_at({0, 0}, screen), GUI_HIT_WINDOW});
    if (current().escape) ImGui::CloseCurrentPopup();
    return true;
}

void gui_close_popup(void) {
    ImGui::CloseCurrentPopup();
}

void gui_end_popup(void) {
    ImGui::EndPopup();
}

void gui_begin_tooltip(GuiPoint at, GuiPoint pivot) {
    ImGui::SetNextWindowPos(vec(at), ImGuiCond_Always, vec(pivot));
    ImGui::BeginTooltip();
}

void gui_end_tooltip(void) {
    ImGui::EndTooltip();
}

void gui_same_line(void) {
    ImGui::SameLine();
}

GuiPoint gui_cursor(void) {
    return point(ImGui::GetCursorScreenPos());
}

void gui_move_cursor(GuiPoint to) {
    ImGui::SetCursorScreenPos(snap(to));
}

float gui_room(void) {
    return ImGui::GetContentRegionAvail().x;
}

float gui_gap(void) {
    return ImGui::GetStyle().ItemSpacing.x;
}

GuiBox gui_reserve(GuiPoint size) {
    ImGui::Dummy(vec(size));
    return last_item();
}

void gui_push_id(const char *id) {
    // Hashed here, since ImGui's own hash gives "###" a meaning.
    unsigned hash = 0;
    for (; *id; id++) hash = hash * 16777619 ^ static_cast<unsigned char>(*id);
    ImGui::PushID(static_cast<int>(hash));
}

void gui_pop_id(void) {
    ImGui::PopID();
}

GuiArea gui_area(const char *id, GuiPoint size) {
    GuiArea area = {};
    gui_push_id(id);
    area.clicked = ImGui::InvisibleButton("area", {fmaxf(size.x, 1), fmaxf(size.y, 1)});
    gui_pop_id();
    area.box = last_item();
    area.visible = ImGui::IsItemVisible();
    area.hovered = ImGui::IsItemHovered();
    area.held = ImGui::IsItemActive() && ImGui::IsMousePosValid();
    area.mouse = point(ImGui::GetIO().MousePos);
    GuiPoint pressed = current().pressed_at;
    area.just_clicked = hypotf(area.mouse.x - pressed.x, area.mouse.y - pressed.y) < gui_em();
    return area;
}

bool gui_field(const char *id, float width, char *text, size_t capacity) {
    Gui &gui = current();
    ImGui::PushID(id);
    gui_atlas_prepare(&gui.atlas, GUI_MONO, text);
    ImGui::PushFont(gui.atlas.fonts[GUI_MONO]);
    ImGui::SetNextItemWidth(width);
    if (ImGui::InputText("##field", text, capacity, ImGuiInputTextFlags_AutoSelectAll))
        snprintf(gui.edited, sizeof gui.edited, "%s", text);
    ImGui::PopFont();
    ImGui::PopID();
    if (ImGui::IsItemVisible()) gui.hit_regions.push_back({last_item(), GUI_HIT_FIELD});
    if (ImGui::IsItemActive()) gui.typing = true;
    if (!ImGui::IsItemDeactivatedAfterEdit() || gui.escape) return false;
    // ImGui has forgotten the text if another item took the focus earlier in this frame.
    snprintf(text, capacity, "%s", gui.edited);
    return true;
}

bool gui_color_picker(float rgb[3], float width) {
    ImGui::SetNextItemWidth(width);
    return ImGui::ColorPicker3("##picker", rgb,
                               ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoSidePreview |
                                   ImGuiColorEditFlags_NoOptions | ImGuiColorEditFlags_NoLabel);
}

void gui_copy(const char *text) {
    ImGui::SetClipboardText(text);
}

GuiPoint gui_measure(GuiFont font, float wrap_width, const char *text) {
    ImFont *face = font_with(font, &text);
    ImVec2 size = face->CalcTextSizeA(size_of(face), FLT_MAX, wrap_width, text);
    return {ceilf(size.x), size.y};
}

void gui_draw_text(GuiFont font, GuiColor color, GuiPoint at, float wrap_width, const char *text) {
    ImFont *face = font_with(font, &text);
    canvas()->AddText(face, size_of(face), snap(at), packed(color), text, nullptr, wrap_width);
}

// The sizes of the body font differ only in scale, so the smallest can measure for all.
GuiPoint gui_measure_sized(float factor, const char *text) {
    ImFont *face = font_with(factor == 1 ? GUI_BODY : GUI_FONTS, &text);
    return point(face->CalcTextSizeA(gui_em() * factor, FLT_MAX, 0, text));
}

void gui_draw_sized_text(float factor, GuiColor color, GuiPoint at, const char *text) {
    ImFont *face = font_with(font_for_factor(factor), &text);
    canvas()->AddText(face, gui_em() * factor, snap(at), packed(color), text);
}

void gui_draw_box(GuiBox box, GuiColor color, float rounding) {
    canvas()->AddRectFilled(low(box), high(box), packed(color), rounding);
}

void gui_draw_disc(GuiPoint centre, float radius, GuiColor color) {
    canvas()->AddCircleFilled(vec(centre), radius, packed(color));
}

void gui_draw_lines(const GuiPoint *points, int count, GuiColor color, float thickness) {
    ImDrawList *list = canvas();
    for (int i = 0; i < count; i++) list->PathLineTo(vec(points[i]));
    list->PathStroke(packed(color), 0, thickness);
}

void gui_push_clip(GuiBox box) {
    canvas()->PushClipRect(low(box), high(box), true);
}

void gui_pop_clip(void) {
    canvas()->PopClipRect();
}
