#include "app/marking/markup.h"

#include "base/memory.h"
#include "base/text.h"

void markup_text(char **markup, const char *before, const char *text, const char *after) {
    char *clean = text_clone(text);
    text_repair_utf8(clean);
    // XML has no way to write most control characters, U+FFFE or U+FFFF.
    text_blank_controls(clean, strlen(clean));
    text_push(markup, before);
    for (const char *c = clean; *c; c++) {
        if (text_starts_with(c, "\xEF\xBF\xBE") || text_starts_with(c, "\xEF\xBF\xBF")) {
            arrput(*markup, '?');
            c += 2;
        } else if (strchr("&<>\"'", *c)) {
            text_push_format(markup, "&#%d;", *c);
        } else {
            arrput(*markup, *c);
        }
    }
    text_push(markup, after);
    free(clean);
}
