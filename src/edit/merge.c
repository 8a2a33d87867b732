#include "edit/merge.h"

#include "math/scalar.h"

#include <stdint.h>

// The most pairs of lines to compare. Beyond it, all that lies between the first difference and the
// last counts as one change.
enum { COMPARISON_LIMIT = 1 << 24 };

// Lines [from, to) of the old text became lines [new_from, new_to) of the new.
typedef struct Hunk {
    int from, to, new_from, new_to;
} Hunk;

// All three are stb_ds arrays.
typedef struct Difference {
    LuaText *old, *new; // The lines, each with its ending.
    Hunk *hunks;
} Difference;

bool merge_equal(LuaText a, LuaText b) {
    return a.size == b.size && memcmp(a.bytes, b.bytes, a.size) == 0;
}

static LuaText *lines_of(LuaText text) {
    LuaText *lines = NULL;
    arrsetcap(lines, 1); // So that even an empty text has an array to point into.
    for (size_t start = 0, end; start < text.size; start = end) {
        end = scan_next_line(text, start);
        arrput(lines, ((LuaText){text.bytes + start, end - start}));
    }
    return lines;
}

// Lines that were replaced one for one become separate hunks, so that one conflict costs one line.
static void add_hunk(Difference *difference, Hunk hunk) {
    if (hunk.to - hunk.from != hunk.new_to - hunk.new_from) {
        arrput(difference->hunks, hunk);
        return;
    }
    for (int from = hunk.from, at = hunk.new_from; from < hunk.to; from++, at++)
        if (!merge_equal(difference->old[from], difference->new[at]))
            arrput(difference->hunks, ((Hunk){from, from + 1, at, at + 1}));
}

// Splits a hunk around the longest common subsequence of its lines.
static void refine(Difference *difference, Hunk whole) {
    int rows = whole.to - whole.from, columns = whole.new_to - whole.new_from;
    const LuaText *old = difference->old + whole.from, *new = difference->new + whole.new_from;
    size_t stride = (size_t)columns + 1;
    uint16_t *common = memory_new(((size_t)rows + 1) * stride, sizeof *common);
    for (int i = rows - 1; i >= 0; i--) {
        for (int j = columns - 1; j >= 0; j--) {
            uint16_t *cell = &common[i * stride + j];
            *cell = (uint16_t)(merge_equal(old[i], new[j]) ? cell[stride + 1] + 1
                                                           : max_int(cell[stride], cell[1]));
        }
    }
    Hunk next = whole;
    for (int i = 0, j = 0; i < rows && j < columns;) {
        const uint16_t *cell = &common[i * stride + j];
        if (merge_equal(old[i], new[j])) {
            add_hunk(difference,
                     (Hunk){next.from, whole.from + i, next.new_from, whole.new_from + j});
            next.from = whole.from + ++i;
            next.new_from = whole.new_from + ++j;
        } else {
            ++*(cell[stride] >= cell[1] ? &i : &j);
        }
    }
    add_hunk(difference, next);
    free(common);
}

static Difference difference_of(LuaText before, LuaText after) {
    Difference difference = {lines_of(before), lines_of(after), NULL};
    const LuaText *old = difference.old, *new = difference.new;
    Hunk all = {0, (int)arrlen(old), 0, (int)arrlen(new)};
    while (all.from < min_int(all.to, all.new_to) && merge_equal(old[all.from], new[all.from]))
        all.new_from = ++all.from;
    while (all.from < min_int(all.to, all.new_to) &&
           merge_equal(old[all.to - 1], new[all.new_to - 1]))
        all.to--, all.new_to--;
    int64_t pairs = (int64_t)(all.to - all.from) * (all.new_to - all.new_from);
    if (pairs > 0 && pairs <= COMPARISON_LIMIT)
        refine(&difference, all);
    else
        add_hunk(&difference, all);
    return difference;
}

static void difference_free(Difference *difference) {
    arrfree(difference->old);
    arrfree(difference->new);
    arrfree(difference->hunks);
}

static void append_lines(char **bytes, const LuaText *lines, int from, int to) {
    for (int i = from; i < to; i++) arrappend(*bytes, lines[i].bytes, lines[i].size);
}

static bool overlap(Hunk a, Hunk b) {
    return a.from < b.to && b.from < a.to;
}

static bool same_change(const Difference *ours, Hunk a, const Difference *theirs, Hunk b) {
    if (a.from != b.from || a.to != b.to || a.new_to - a.new_from != b.new_to - b.new_from)
        return false;
    for (int i = 0; i < a.new_to - a.new_from; i++)
        if (!merge_equal(ours->new[a.new_from + i], theirs->new[b.new_from + i])) return false;
    return true;
}

Draft merge_texts(LuaText base, LuaText ours, LuaText theirs, bool *conflicts) {
    Difference our = difference_of(base, ours), their = difference_of(base, theirs);
    char *bytes = NULL;
    int done = 0; // Lines of the base.
    for (int i = 0, j = 0; i < arrlen(our.hunks) || j < arrlen(their.hunks);) {
        bool take_ours = j == arrlen(their.hunks);
        if (i < arrlen(our.hunks) && !take_ours) {
            Hunk a = our.hunks[i], b = their.hunks[j];
            bool same = same_change(&our, a, &their, b);
            if (same || overlap(a, b)) {
                *conflicts |= !same;
                i++;
                continue;
            }
            take_ours = a.to <= b.from;
        }
        Hunk hunk = take_ours ? our.hunks[i++] : their.hunks[j++];
        append_lines(&bytes, our.old, done, hunk.from);
        append_lines(&bytes, take_ours ? our.new : their.new, hunk.new_from, hunk.new_to);
        done = hunk.to;
    }
    append_lines(&bytes, our.old, done, (int)arrlen(our.old));
    Draft merged = draft_of(bytes ? bytes : "", arrlenu(bytes));
    arrfree(bytes);
    difference_free(&our);
    difference_free(&their);
    return merged;
}

int merge_changed_lines(LuaText before, LuaText after) {
    Difference difference = difference_of(before, after);
    int count = 0;
    for (int i = 0; i < arrlen(difference.hunks); i++) {
        Hunk hunk = difference.hunks[i];
        count += max_int(hunk.to - hunk.from, hunk.new_to - hunk.new_from);
    }
    difference_free(&difference);
    return count;
}

int merge_follow_line(LuaText before, LuaText after, int line) {
    Difference difference = difference_of(before, after);
    int found = line;
    for (int i = 0; i < arrlen(difference.hunks) && difference.hunks[i].from < line; i++) {
        Hunk hunk = difference.hunks[i];
        int within = hunk.new_from + line - hunk.from;
        found = line > hunk.to          ? line + hunk.new_to - hunk.to
                : within <= hunk.new_to ? within
                                        : -(hunk.new_to + 1);
    }
    difference_free(&difference);
    return found;
}
