// A Lua file with edits that are not saved yet. Loads use its text in place of the file's. If the
// user's editor saves the file meanwhile, the two sets of changes are merged, and the file's win.
// A Document owns everything in it.
#pragma once

#include "edit/merge.h"
#include "script/sandbox/sources.h"

typedef struct Document {
    char *path;
    Draft base, edited; // The file as it was at the last edit, and the result of that edit.
    Draft disk;         // The file as it was last read.
    Draft text;         // `disk` with the edits.
    int changed_lines;  // Between those two.
} Document;

// The one with the source's path in an stb_ds array. If there is none, it is made from the source,
// which moves the others.
Document *document_open(Document **documents, Source source);
void documents_free(Document *documents);

int documents_changed_lines(const Document *documents);

// The texts that differ from their files, as an stb_ds array that borrows them.
Source *documents_stand_ins(const Document *documents);

// A conflict is a change in a line that was edited here too.
typedef enum FileNews { FILE_UNCHANGED, FILE_CHANGED, FILE_CONFLICTS } FileNews;

// Reads the file again. It may be half written, so edits that conflict are set aside, not dropped,
// until document_accept_file or the next edit.
FileNews document_refresh(Document *document, const char *base_folder);

void document_accept_file(Document *document);

void document_set(Document *document, LuaText text);

// Fails if the file has changed since it was last read.
bool document_save(Document *document, const char *base_folder, Error *error);

// Writes an unsaved text beside its file, under a name that is free, and logs where.
void document_rescue(const Document *document, const char *base_folder, FILE *log);
