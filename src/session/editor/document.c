#include "session/editor/document.h"

#include "base/text.h"

Document *document_open(Document **documents, Source source) {
    for (int i = 0; i < arrlen(*documents); i++)
        if (text_equal((*documents)[i].path, source.path)) return &(*documents)[i];
    Document document = {text_clone(source.path), .disk = draft_of(source.bytes, source.size)};
    document_set(&document, draft_text(&document.disk));
    arrput(*documents, document);
    return &arrlast(*documents);
}

void documents_free(Document *documents) {
    for (int i = 0; i < arrlen(documents); i++) {
        free(documents[i].path);
        free(documents[i].base.bytes);
        free(documents[i].edited.bytes);
        free(documents[i].disk.bytes);
        free(documents[i].text.bytes);
    }
    arrfree(documents);
}

int documents_changed_lines(const Document *documents) {
    int count = 0;
    for (int i = 0; i < arrlen(documents); i++) count += documents[i].changed_lines;
    return count;
}

Source *documents_stand_ins(const Document *documents) {
    Source *sources = NULL;
    for (int i = 0; i < arrlen(documents); i++) {
        const Document *document = &documents[i];
        if (document->changed_lines > 0)
            arrput(sources, ((Source){document->path, document->text.bytes, document->text.size}));
    }
    return sources;
}

static void count_changes(Document *document) {
    document->changed_lines =
        merge_changed_lines(draft_text(&document->disk), draft_text(&document->text));
}

FileNews document_refresh(Document *document, const char *base_folder) {
    char buffer[PATH_CAPACITY];
    Draft disk;
    // The load reports a file that cannot be read.
    disk.bytes = file_read(path_on_disk(buffer, base_folder, document->path), SOURCES_BYTE_LIMIT,
                           &disk.size, IGNORE_ERROR);
    if (!disk.bytes || merge_equal(draft_text(&disk), draft_text(&document->disk))) {
        free(disk.bytes);
        return FILE_UNCHANGED;
    }
    bool conflicts = false;
    free(document->disk.bytes);
    free(document->text.bytes);
    document->disk = disk;
    document->text = merge_texts(draft_text(&document->base), draft_text(&document->edited),
                                 draft_text(&disk), &conflicts);
    count_changes(document);
    return conflicts ? FILE_CONFLICTS : FILE_CHANGED;
}

void document_accept_file(Document *document) {
    draft_assign(&document->base, draft_text(&document->disk));
    draft_assign(&document->edited, draft_text(&document->text));
}

void document_set(Document *document, LuaText text) {
    draft_assign(&document->text, text);
    document_accept_file(document);
    count_changes(document);
}

bool document_save(Document *document, const char *base_folder, Error *error) {
    if (document->changed_lines == 0) return true;
    if (text_starts_with(document->path, BUILTIN_PREFIX))
        return error_at(error, document->path, 0,
                        "cannot save into a scene that is built into the program");
    char buffer[PATH_CAPACITY];
    Draft disk = document->disk, text = document->text;
    if (!file_update(path_on_disk(buffer, base_folder, document->path),
                     (FileText){disk.bytes, disk.size}, (FileText){text.bytes, text.size}, error))
        return false;
    draft_assign(&document->disk, draft_text(&text));
    document_set(document, draft_text(&document->disk));
    return true;
}

void document_rescue(const Document *document, const char *base_folder, FILE *log) {
    if (document->changed_lines == 0) return;
    char stem[PATH_CAPACITY], buffer[PATH_CAPACITY], path[PATH_CAPACITY];
    scene_path_stem(document->path, stem);
    text_append(stem, sizeof stem, "-unsaved");
    Error error;
    if (file_create_numbered(path, path_on_disk(buffer, base_folder, stem), ".lua",
                             document->text.bytes, document->text.size, &error))
        fprintf(log, "%s had unsaved edits, which are in %s\n", document->path, path);
    else
        error_print(&error, log);
}
