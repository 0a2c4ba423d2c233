// Tiled's projects. A map holds only the values that were set in it; the defaults of its classes,
// the types of their members and the constants of its enums are in the project.
#ifndef TILEMAP_PROJECT_H
#define TILEMAP_PROJECT_H

#include "document.h"

typedef struct project project;

/// A class or an enum, laid out as in a project's "propertyTypes".
typedef struct custom_type {
    const json_t *node; ///< null if there is none
    const asset *file;  ///< that defines it
} custom_type;

/// The project that a map belongs to, or null. Good until project_forget_all.
const project *project_of(const asset *map_file);
void project_forget_all(void);

/// The type of that name that may be used so: "property", "map", "layer", "object", "tile" or
/// "tileset". `of` may be null.
custom_type project_type(const project *of, const char *name, const char *use);

#endif
