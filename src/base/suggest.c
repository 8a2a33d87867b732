#include "base/suggest.h"

#include "base/memory.h"
#include "base/text.h"
#include "math/scalar.h"

#include <string.h>

enum { LONGEST_NAME = 63 };

// Pairs of another library's name for something and Vantage's.
static const char *const synonyms[][2] = {
    {"position", "at"},  {"pos", "at"},      {"location", "at"},   {"center", "at"},
    {"position", "eye"}, {"pos", "eye"},     {"at", "eye"},        {"target", "look_at"},
    {"scale", "size"},   {"width", "size"},  {"size", "radius"},   {"angle", "rotation"},
    {"box", "cube"},     {"ball", "sphere"}, {"text", "label"},    {"magnitude", "length"},
    {"centre", "at"},    {"alpha", "color"}, {"opacity", "color"},
};

static bool is_synonym(const char *typed, const char *name) {
    for (int i = 0; i < COUNT_OF(synonyms); i++) {
        if (text_equal(typed, synonyms[i][0]) && text_equal(name, synonyms[i][1])) return true;
    }
    return false;
}

// The Damerau-Levenshtein distance, ignoring letter case.
static int edit_distance(const char *a, int a_length, const char *b, int b_length) {
    unsigned char cost[LONGEST_NAME + 1][LONGEST_NAME + 1];
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            int best = i + j;
            if (i > 0 && j > 0) {
                char x = text_lower(a[i - 1]), y = text_lower(b[j - 1]);
                best = min_int(cost[i - 1][j - 1] + (x != y),
                               min_int(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && x == text_lower(b[j - 2]) && y == text_lower(a[i - 2]))
                    best = min_int(best, cost[i - 2][j - 2] + 1);
            }
            cost[i][j] = (unsigned char)best;
        }
    }
    return cost[a_length][b_length];
}

Suggestion suggestion_for(const char *typed) {
    return (Suggestion){.typed = typed};
}

void suggestion_offer(Suggestion *suggestion, const char *name) {
    const char *typed = suggestion->typed;
    size_t typed_length = strlen(typed), name_length = strlen(name);
    if (typed_length > LONGEST_NAME || name_length > LONGEST_NAME) return;

    int distance = is_synonym(typed, name)
                       ? 0
                       : edit_distance(typed, (int)typed_length, name, (int)name_length);
    bool is_typo = distance <= ((int)typed_length + 2) / 3 && distance < (int)name_length;
    bool is_part =
        typed_length >= 3 && name_length >= 3 && (strstr(name, typed) || strstr(typed, name));
    if (!is_typo && !is_part) return;

    // Ties go by the alphabet, so that the order of offers never shows.
    if (!suggestion->nearest || distance < suggestion->distance ||
        (distance == suggestion->distance && strcmp(name, suggestion->nearest) < 0)) {
        suggestion->nearest = name;
        suggestion->distance = distance;
    }
}

const char *suggestion_hint(Suggestion *suggestion) {
    if (!suggestion->nearest) return "";
    text_format(suggestion->hint, sizeof suggestion->hint, "; did you mean '%s'?",
                suggestion->nearest);
    return suggestion->hint;
}
