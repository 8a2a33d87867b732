#include "ui/pass.h"

#include "base/text.h"
#include "ui/shortcuts.h"

Request *pass_request(UiPass *pass, RequestKind kind, const char *text, OptionValue value) {
    Request *request = arraddnptr(pass->requests, 1);
    request->kind = kind;
    request->value = value;
    request->camera = 0;
    text_copy(request->text, sizeof request->text, text ? text : "");
    return request;
}

void pass_button(UiPass *pass, RequestKind kind, Button button) {
    button.keys = shortcut_keys(kind);
    if (widget_button(&button)) pass_request(pass, kind, NULL, (OptionValue){0});
}

void pass_redraw_in(UiPass *pass, double seconds) {
    pass->redraw_at = fmin(pass->redraw_at, pass->frame->now + seconds);
}
