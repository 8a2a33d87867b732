#include "world/import/obj_parse.h"

#include "base/text.h"
#include "world/import/words.h"

enum { LINE_LIMIT = 60000 }; // fast_obj stops at a line that does not fit its buffer of 64 KiB.
enum { POSITIONS, UVS, NORMALS, LIST_COUNT };

typedef struct ObjParser {
    Importer *importer;
    ObjFile *obj;
    Lines lines;
    FaceRun run;
    int64_t counts[LIST_COUNT];   // So far.
    int64_t highest[LIST_COUNT];  // Of the indices in faces, which may refer ahead.
    int highest_line[LIST_COUNT]; // The line that each is on.
    uint32_t corner_count;
    char *pending; // What fast_obj has yet to get of a line that ends in a newline.
    size_t pending_size;
    bool failed;
} ObjParser;

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

// How many numbers a line holds; 0 if it holds anything else. `fourth` is where that one starts.
static int count_numbers(char *text, char **fourth) {
    int count = 0;
    for (; *(text += strspn(text, " \t")); count++) {
        if (count == 3) *fourth = text;
        text += *text == '-' || *text == '+';
        if (!is_digit(text[*text == '.'])) return 0;
        while (is_digit(*text) || *text == '.') text++;
        if (*text == 'e' || *text == 'E') text += 1 + strspn(text + 1, "+-0123456789");
        if (*text && *text != ' ' && *text != '\t') return 0;
    }
    return count;
}

static bool check_vertex(ObjParser *parser, int list, char *numbers) {
    char *fourth = NULL;
    int count = count_numbers(numbers, &fourth);
    if (count < (list == UVS ? 1 : 3))
        return importer_fail(parser->importer, parser->lines.number, "this line wants %s numbers",
                             list == UVS ? "two" : "three");
    if (fourth && count < 6) *fourth = '\0'; // A weight, which fast_obj would take for a colour.
    return ++parser->counts[list] <= (int64_t)3 * WORLD_TRIANGLE_LIMIT ||
           importer_fail(parser->importer, 0, "too many vertices: the limit is 60 million");
}

// Reads "1", "1/2", "1//3" or "1/2/3", and returns what follows; NULL if it is none of those.
static const char *check_corner(ObjParser *parser, const char *text) {
    for (int list = 0; list < LIST_COUNT && (list == 0 || *text == '/'); list++) {
        text += list > 0;
        bool is_relative = *text == '-';
        int64_t index = 0;
        for (text += is_relative; is_digit(*text) && index <= INT32_MAX; text++)
            index = 10 * index + (*text - '0');
        if ((index == 0 && list == POSITIONS) || (is_relative && index > parser->counts[list]))
            return NULL;
        if (is_relative || index <= parser->highest[list]) continue;
        parser->highest[list] = index;
        parser->highest_line[list] = parser->lines.number;
    }
    return !*text || *text == ' ' || *text == '\t' ? text : NULL;
}

static bool check_face(ObjParser *parser, const char *text) {
    uint32_t corners = 0;
    for (; text && *(text += strspn(text, " \t")); corners++) text = check_corner(parser, text);
    if (!text || corners < 3)
        return importer_fail(parser->importer, parser->lines.number,
                             "a face wants three or more of the file's vertex numbers");
    parser->run.face_count++;
    parser->corner_count += corners;
    return importer_reserve(parser->importer, corners - 2);
}

static void end_run(ObjParser *parser) {
    FaceRun *run = &parser->run;
    if (run->face_count > 0) arrput(parser->obj->runs, *run);
    run->first_face += run->face_count;
    run->face_count = 0;
    run->first_corner = parser->corner_count;
}

// Points, lines, curves and whatever else the format has are left out.
static bool take_statement(ObjParser *parser, char *line) {
    const char *key = words_next(&line);
    if (!key) return true;
    if (text_equal(key, "mtllib")) return mtl_read(&parser->obj->library, parser->importer, line);
    if (!text_equal(key, "usemtl") && (key[1] || !strchr("ogs", key[0]))) return true;
    end_run(parser);
    FaceRun *run = &parser->run;
    const char *name = words_rest(&line);
    if (key[0] == 'u') run->material = name;
    if (key[0] == 'g') run->group = name;
    if (key[0] == 'o') run->object = name, run->group = "";
    if (key[0] == 's') run->smooth = !text_equal(name, "off") && !text_equal(name, "0");
    return true;
}

// Makes a line pending if it is one for fast_obj.
static bool take_line(ObjParser *parser, char *line) {
    line += strspn(line, " \t");
    size_t key = strcspn(line, " \t");
    int list = key == 1 ? POSITIONS : line[key > 0] == 't' ? UVS : NORMALS;
    bool is_face = key == 1 && line[0] == 'f';
    if (!is_face && !(line[0] == 'v' && (key == 1 || (key == 2 && strchr("tn", line[1])))))
        return take_statement(parser, line);
    line[strcspn(line, "#")] = '\0';
    if (!(is_face ? check_face(parser, line + key) : check_vertex(parser, list, line + key)))
        return false;
    size_t length = strlen(line);
    if (length > LINE_LIMIT)
        return importer_fail(parser->importer, parser->lines.number,
                             "this line is too long: the limit is 60,000 characters");
    line[length] = '\n';
    parser->pending = line;
    parser->pending_size = length + 1;
    return true;
}

static size_t feed(void *file, void *buffer, size_t capacity, void *unused) {
    (void)unused;
    ObjParser *parser = file;
    size_t filled = 0;
    while (filled < capacity && !parser->failed) {
        if (parser->pending_size == 0) {
            char *line = lines_next(&parser->lines);
            if (!line) break;
            parser->failed = !take_line(parser, line);
            continue;
        }
        size_t size =
            parser->pending_size < capacity - filled ? parser->pending_size : capacity - filled;
        memcpy((char *)buffer + filled, parser->pending, size);
        parser->pending += size;
        parser->pending_size -= size;
        filled += size;
    }
    return filled;
}

static void *open_parser(const char *path, void *parser) {
    (void)path;
    return parser;
}

static void close_parser(void *file, void *parser) {
    (void)file, (void)parser;
}

bool obj_parse(ObjFile *obj, Importer *importer) {
    *obj = (ObjFile){0};
    FileBytes file = importer->file;
    if (memchr(file.bytes, 0, file.size))
        return importer_fail(importer, 0, "this is not UTF-8 text, as an OBJ model is");
    ObjParser parser = {importer, obj, lines_of(file),
                        .run = {.object = "", .group = "", .material = ""}};
    fastObjCallbacks callbacks = {open_parser, close_parser, feed, NULL};
    obj->data = fast_obj_read_with_callbacks("", &callbacks, &parser);
    end_run(&parser);
    if (parser.failed) return false;
    mtl_sort(&obj->library);
    for (int list = 0; list < LIST_COUNT; list++)
        if (parser.highest[list] > parser.counts[list])
            return importer_fail(importer, parser.highest_line[list],
                                 "this face uses '%s' number %.0f, but the file has %.0f",
                                 (const char *[]){"v", "vt", "vn"}[list],
                                 (double)parser.highest[list], (double)parser.counts[list]);
    if (!obj->data || obj->data->index_count != parser.corner_count ||
        obj->data->position_count != parser.counts[POSITIONS] + 1)
        return importer_fail(importer, 0, "there is not enough memory to read it");
    return arrlen(obj->runs) > 0 ||
           importer_fail(importer, 0, "it has no faces: it is cut short, or is not an OBJ model");
}

void obj_file_free(ObjFile *obj) {
    if (obj->data) fast_obj_destroy(obj->data);
    arrfree(obj->runs);
    mtl_free(&obj->library);
}
