// Tells a model's format from its extension and its first bytes, and calls that format's reader.
#include "world/import/import.h"

#include "base/text.h"
#include "world/import/importer.h"

#define FROM_BLENDER "import it into Blender and export it as glTF (.glb)"
#define FROM_CAD "export it from its CAD program as glTF (.glb) or STL"
#define FROM_ITSELF "export it from that program as glTF (.glb) or OBJ"

typedef struct Format {
    const char *extension, *name;
    const char *signature;            // What such a file starts with, if that is certain.
    bool (*read)(Importer *importer); // NULL if the format is refused.
    const char *advice;               // What the refusal tells the user to do.
} Format;

static const Format formats[] = {
    {"glb", "a glTF", "glTF", .read = gltf_import},
    {"gltf", "a glTF", .read = gltf_import},
    {"obj", "an OBJ", .read = obj_import},
    {"stl", "an STL", .read = stl_import},
    {"fbx", "an FBX", "Kaydara FBX", .advice = FROM_BLENDER},
    {"fbx", "an FBX", "; FBX ", .advice = FROM_BLENDER},
    {"ply", "a PLY", "ply\n", .advice = FROM_BLENDER},
    {"ply", "a PLY", "ply\r", .advice = FROM_BLENDER},
    {"dae", "a COLLADA", .advice = FROM_BLENDER},
    {"abc", "an Alembic", .advice = FROM_BLENDER},
    {"usd", "a USD", .advice = FROM_BLENDER},
    {"usda", "a USD", "#usda ", .advice = FROM_BLENDER},
    {"usdc", "a USD", "PXR-USDC", .advice = FROM_BLENDER},
    {"usdz", "a USD", .advice = FROM_BLENDER},
    {"x3d", "an X3D", .advice = FROM_BLENDER},
    {"wrl", "a VRML", "#VRML ", .advice = FROM_BLENDER},
    {"3ds", "a 3DS", .advice = FROM_BLENDER},
    {"blend", "a Blender", "BLENDER", .advice = "in Blender, choose File > Export > glTF 2.0"},
    {"drc", "a Draco", "DRACO", .advice = "convert it to OBJ with draco_decoder"},
    {"3mf", "a 3MF", .advice = FROM_CAD},
    {"step", "a STEP", "ISO-10303", .advice = FROM_CAD},
    {"stp", "a STEP", .advice = FROM_CAD},
    {"iges", "an IGES", .advice = FROM_CAD},
    {"ifc", "an IFC", .advice = FROM_CAD},
    {"skp", "a SketchUp", .advice = FROM_ITSELF},
    {"max", "a 3ds Max", .advice = FROM_ITSELF},
    {"c4d", "a Cinema 4D", .advice = FROM_ITSELF},
};

static const Format *format_of_name(const char *name) {
    const char *dot = strrchr(name, '.');
    for (int i = 0; dot && i < COUNT_OF(formats); i++)
        if (text_equal_any_case(dot + 1, formats[i].extension)) return &formats[i];
    return NULL;
}

// Files are often renamed. Not so an STL file, whose first 80 bytes may say anything.
static const Format *format_of_file(const char *name, FileBytes file) {
    const Format *named = format_of_name(name);
    if (named && named->read == stl_import && stl_is_binary(file)) return named;
    for (int i = 0; i < COUNT_OF(formats); i++)
        if (formats[i].signature && text_starts_with(file.bytes, formats[i].signature))
            return &formats[i];
    return named;
}

static bool check_format(const Format *format, const char *name, Error *error) {
    if (!format) return error_at(error, name, 0, "a model is a .glb, .gltf, .obj or .stl file");
    if (format->read) return true;
    return error_at(error, name, 0, "this is %s file, and Vantage reads glTF, OBJ and STL: %s",
                    format->name, format->advice);
}

bool model_has_extension(const char *name) {
    return format_of_name(name) != NULL;
}

bool model_check_format(const char *name, Error *error) {
    return check_format(format_of_name(name), name, error);
}

static bool read_file(Importer *importer) {
    const char *name = importer->request->name, *bytes = importer->file.bytes;
    if (importer->file.size == 0) return importer_fail(importer, 0, "this file is empty");
    if (text_starts_with(bytes, "version https://git-lfs"))
        return importer_fail(importer, 0,
                             "this is a Git LFS pointer: fetch the model with git lfs pull");
    const Format *format = format_of_file(name, importer->file);
    return check_format(format, name, importer->error) && format->read(importer);
}

bool model_import(Model *model, const ImportRequest *request, Error *error) {
    *model = (Model){0};
    Importer importer = {request, request->file, model, .error = error};
    bool ok = read_file(&importer);
    importer_drop_file(&importer);
    arrfree(importer.mirrors);
    if (!ok) model_free(model);
    return ok;
}
