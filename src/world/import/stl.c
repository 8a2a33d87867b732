// STL, binary or text: loose triangles, which become one mesh with flat faces. The file's normals
// are often wrong or zero, so they are worked out from the corners.
#include "base/text.h"
#include "world/import/flat_faces.h"
#include "world/import/importer.h"
#include "world/import/words.h"

#include <meshoptimizer.h>

// A record is a normal, three points and two bytes.
enum { COUNT_OFFSET = 80, HEADER_SIZE = 84, RECORD_SIZE = 50 };

static uint64_t declared_size(FileBytes file) {
    uint32_t count = 0;
    if (file.size >= HEADER_SIZE) memcpy(&count, file.bytes + COUNT_OFFSET, sizeof count);
    return HEADER_SIZE + (uint64_t)count * RECORD_SIZE;
}

bool stl_is_binary(FileBytes file) {
    return declared_size(file) == file.size;
}

static bool read_binary(Importer *importer, vec3s **points) {
    FileBytes file = importer->file;
    if (declared_size(file) > file.size)
        return importer_fail(importer, 0, "this STL file is cut short or damaged: export it again");
    size_t count = (size_t)(declared_size(file) - HEADER_SIZE) / RECORD_SIZE;
    if (!importer_reserve(importer, count)) return false;
    arrsetcap(*points, 3 * count);
    for (size_t i = 0; i < count; i++)
        memcpy(arraddnptr(*points, 3), file.bytes + HEADER_SIZE + i * RECORD_SIZE + sizeof(vec3s),
               3 * sizeof(vec3s));
    return true;
}

static bool read_text(Importer *importer, Lines lines, vec3s **points) {
    bool ended = false;
    for (char *line; (line = lines_next(&lines));) {
        for (char *word; (word = words_next(&line));) {
            if (text_equal_any_case(word, "solid") || text_equal_any_case(word, "endsolid")) {
                ended = text_lower(word[0]) == 'e';
                if (!strstr(line, "facet ")) break; // The rest of the line is a name.
            } else if (text_equal_any_case(word, "vertex")) {
                vec3s point;
                if (words_read_floats(&line, point.raw, 3) != 3)
                    return importer_fail(importer, lines.number, "a vertex wants three numbers");
                if (arrlen(*points) % 3 == 0 && !importer_reserve(importer, 1)) return false;
                arrput(*points, point);
                ended = false;
            } else if (text_equal_any_case(word, "endloop") && arrlen(*points) % 3 != 0) {
                return importer_fail(importer, lines.number, "a facet wants three vertices");
            }
        }
    }
    if (ended && arrlen(*points) % 3 == 0) return true;
    return importer_fail(importer, 0,
                         "this STL file is cut short, with no 'endsolid': export it again");
}

// Some binary files start with "solid" too, but only they have zero bytes.
static bool is_text(FileBytes file) {
    char start[sizeof "solid"];
    const char *text = file.bytes + text_bom_size(file.bytes, file.size);
    text_copy(start, sizeof start, text + strspn(text, " \t\r\n"));
    return !stl_is_binary(file) && text_equal_any_case(start, "solid") &&
           !memchr(file.bytes, 0, file.size - 1);
}

// Makes one vertex of all the corners at each point.
static void join_corners(Mesh *mesh, const vec3s *points) {
    size_t count = arrlenu(points);
    arrsetlen(mesh->triangles, count / 3);
    uint32_t *indices = (uint32_t *)mesh->triangles;
    size_t vertex_count =
        meshopt_generateVertexRemap(indices, NULL, count, points, count, sizeof *points);
    arrsetlen(mesh->vertices, vertex_count);
    for (size_t i = 0; i < count; i++)
        mesh->vertices[indices[i]] = (Vertex){points[i], .color = RGBA_WHITE};
}

bool stl_import(Importer *importer) {
    vec3s *points = NULL;
    bool ok = is_text(importer->file) ? read_text(importer, lines_of(importer->file), &points)
                                      : read_binary(importer, &points);
    importer_drop_file(importer);
    ModelMesh solid = importer_plain_mesh();
    if (ok && arrlen(points) > 0) join_corners(&solid.mesh, points);
    arrfree(points);
    if (!solid.mesh.triangles) return ok;
    mesh_split_faces(&solid.mesh);
    return importer_add_mesh(importer, solid) && importer_add_part(importer, 0, &MATRIX_IDENTITY);
}
