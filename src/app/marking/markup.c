#include "app/marking/markup.h"

#include "base/memory.h"
#include "base/text.h"

void markup_add(Markup *markup, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    va_start(arguments, format);
    vsnprintf(arraddnptr(markup->text, length + 1), length + 1, format, arguments);
    va_end(arguments);
    (void)arrpop(markup->text);
}

void markup_text(Markup *markup, const char *before, const char *text, const char *after) {
    char *clean = text_clone(text);
    text_repair_utf8(clean);
    text_disarm(clean, strlen(clean)); // XML has no way to write most control characters,
    markup_add(markup, "%s", before);
    for (const char *c = clean; *c; c++) {
        if (text_starts_with(c, "\xEF\xBF\xBE") || text_starts_with(c, "\xEF\xBF\xBF")) {
            arrput(markup->text, '?'); // nor U+FFFE and U+FFFF.
            c += 2;
        } else if (strchr("&<>\"'", *c)) {
            markup_add(markup, "&#%d;", *c);
        } else {
            arrput(markup->text, *c);
        }
    }
    markup_add(markup, "%s", after);
    free(clean);
}

char *markup_finish(Markup *markup) {
    char *text = memory_copy(markup->text, arrlenu(markup->text));
    arrfree(markup->text);
    return text;
}
