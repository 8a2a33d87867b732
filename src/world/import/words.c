#include "world/import/words.h"

#include "base/text.h"

static bool is_space(char c) {
    return c == ' ' || c == '\t';
}

static char *skip_spaces(char *text) {
    while (is_space(*text)) text++;
    return text;
}

Lines lines_of(FileBytes file) {
    return (Lines){file.bytes + text_bom_size(file.bytes, file.size), file.bytes + file.size, 0};
}

char *lines_next(Lines *lines) {
    char *line = lines->next;
    if (line >= lines->end) return NULL;
    for (;;) {
        char *stop = lines->next + strcspn(lines->next, "\r\n");
        lines->next = stop + (stop[0] == '\r' && stop[1] == '\n' ? 2 : 1);
        lines->number++;
        if (stop == line || stop[-1] != '\\' || lines->next >= lines->end ||
            *skip_spaces(line) == '#') {
            *stop = '\0';
            return line;
        }
        memset(stop - 1, ' ', (size_t)(lines->next - stop) + 1);
    }
}

char *words_next(char **text) {
    char *word = skip_spaces(*text), *end = word;
    while (*end && !is_space(*end)) end++;
    *text = *end ? end + 1 : end;
    *end = '\0';
    return *word ? word : NULL;
}

char *words_rest(char **text) {
    char *rest = skip_spaces(*text), *end = rest + strlen(rest);
    while (end > rest && is_space(end[-1])) end--;
    *end = '\0';
    *text = end;
    return rest;
}

int words_read_floats(char **text, float *numbers, int capacity) {
    int count = 0;
    for (char *end; count < capacity; count++, *text = end) {
        float number = strtof(*text, &end);
        if (end == *text || (*end && !is_space(*end)) || !isfinite(number)) break;
        numbers[count] = number;
    }
    return count;
}
