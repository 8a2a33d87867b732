// STL, binary or text: loose triangles, which become one mesh with flat faces. The file's normals
// are often wrong or zero, so they are worked out from the corners.
#include "base/text.h"
#include "world/import/importer.h"
#include "world/import/words.h"

enum {
    COUNT_OFFSET = 80,
    HEADER_SIZE = 84,
    RECORD_SIZE = 50
}; // A record is a normal, 3 points, 2 bytes.

static uint64_t declared_size(FileBytes file) {
    uint32_t count = 0;
    if (file.size >= HEADER_SIZE) memcpy(&count, file.bytes + COUNT_OFFSET, sizeof count);
    return HEADER_SIZE + (uint64_t)count * RECORD_SIZE;
}

bool stl_is_binary(FileBytes file) {
    return declared_size(file) == file.size;
}

static bool read_binary(Importer *importer, Vertex **vertices) {
    FileBytes file = importer->file;
    if (declared_size(file) > file.size)
        return importer_fail(importer, 0, "this STL file is cut short or damaged: export it again");
    size_t count = (size_t)(declared_size(file) - HEADER_SIZE) / RECORD_SIZE;
    if (!importer_reserve(importer, count)) return false;
    arrsetlen(*vertices, 3 * count);
    for (size_t i = 0; i < arrlenu(*vertices); i++) {
        const char *record = file.bytes + HEADER_SIZE + i / 3 * RECORD_SIZE;
        (*vertices)[i] = (Vertex){.color = RGBA_WHITE};
        memcpy(&(*vertices)[i].position, record + (1 + i % 3) * sizeof(vec3s), sizeof(vec3s));
    }
    return true;
}

static bool read_text(Importer *importer, Lines lines, Vertex **vertices) {
    bool ended = false;
    for (char *line; (line = lines_next(&lines));) {
        for (char *word; (word = words_next(&line));) {
            if (text_equal_any_case(word, "solid") || text_equal_any_case(word, "endsolid")) {
                ended = text_lower(word[0]) == 'e';
                if (!strstr(line, "facet ")) break; // The rest of the line is a name.
            } else if (text_equal_any_case(word, "vertex")) {
                Vertex vertex = {.color = RGBA_WHITE};
                if (words_read_floats(&line, vertex.position.raw, 3) != 3)
                    return importer_fail(importer, lines.number, "a vertex wants three numbers");
                if (arrlen(*vertices) % 3 == 0 && !importer_reserve(importer, 1)) return false;
                arrput(*vertices, vertex);
                ended = false;
            } else if (text_equal_any_case(word, "endloop") && arrlen(*vertices) % 3 != 0) {
                return importer_fail(importer, lines.number, "a facet wants three vertices");
            }
        }
    }
    if (ended && arrlen(*vertices) % 3 == 0) return true;
    return importer_fail(importer, 0,
                         "this STL file is cut short, with no 'endsolid': export it again");
}

// Some binary files start with "solid" too, but only they have zero bytes.
static bool is_text(FileBytes file) {
    char start[sizeof "solid"];
    const char *text = file.bytes + text_mark_size(file.bytes, file.size);
    text_copy(start, sizeof start, text + strspn(text, " \t\r\n"));
    return !stl_is_binary(file) && text_equal_any_case(start, "solid") &&
           !memchr(file.bytes, 0, file.size - 1);
}

bool stl_import(Importer *importer) {
    ModelMesh solid = importer_plain_mesh();
    Mesh *mesh = &solid.mesh;
    bool ok = is_text(importer->file)
                  ? read_text(importer, lines_of(importer->file), &mesh->vertices)
                  : read_binary(importer, &mesh->vertices);
    importer_drop_file(importer);
    if (!ok || arrlen(mesh->vertices) == 0) {
        mesh_free(mesh);
        return ok;
    }
    arrsetlen(mesh->triangles, arrlenu(mesh->vertices) / 3);
    for (uint32_t i = 0; i < arrlenu(mesh->triangles); i++)
        mesh->triangles[i] = (Triangle){{3 * i, 3 * i + 1, 3 * i + 2}};
    return importer_add_mesh(importer, solid) && importer_add_part(importer, 0, &MATRIX_IDENTITY);
}
