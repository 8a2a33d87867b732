// The files that are made from the API's tables. Release each text with free. The repository holds
// a copy of each, which `build/tests/app_generated --write` brings up to date.
#pragma once

// docs/reference.md
char *generate_reference(void);

// The API as lua-language-server reads it: scripts/types/vantage.lua.
char *generate_annotations(void);

// A .luarc.json. `libraries` lists the folders that hold the annotations and the built-in modules,
// and ends with NULL; their names must need no escaping in JSON.
char *generate_editor_settings(const char *const *libraries);

// A .luacheckrc that knows a scene's globals.
char *generate_luacheck_settings(void);
