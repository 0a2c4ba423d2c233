#include "project.h"

#include "../common/shelf.h"
#include "folder.h"

#include <stdlib.h>

#define SUFFIX ".tiled-project"

enum { DEPTH_MAX = 8 }; // of folders, since a link may lead back up

struct project {
    struct project *next;
    asset file;
    json_t *root;       ///< null if it is broken
    asset types_file;   ///< where object types lay before Tiled 1.9
    json_t *types_root; ///< that file's, as "propertyTypes"
    bool is_completed;
};

static project *projects; // in the order of their names
static bool searched;

// XML has every default as text.
static json_t *default_of(const json_t *member) {
    const char *text = node_text(member, "default", ""), *type = node_text(member, "type", "");
    if (strcmp(type, "int") == 0 || strcmp(type, "object") == 0)
        return json_integer(strtoll(text, NULL, 10));
    if (strcmp(type, "float") == 0) return json_real(strtod(text, NULL));
    return strcmp(type, "bool") == 0 ? json_boolean(node_flag(member, "default", false))
                                     : json_string(text);
}

static void read_object_types(project *p, const char *relative) {
    flaw why = {0};
    document d = {folder_beside(&p->file, relative), NULL, &why, 0};
    if (!document_open(&d, "objecttypes")) gr_warn("%s", why.text);
    p->types_file = d.file;
    p->types_root = d.root;
    const json_t *types = json_object_get(d.root, "propertyTypes");
    for (size_t i = 0; i < json_array_size(types); i++) {
        json_t *type = json_array_get(types, i), *members = json_object_get(type, "properties");
        for (size_t j = 0; j < json_array_size(members); j++) {
            json_t *member = json_array_get(members, j);
            if (json_object_get(member, "@line"))
                json_object_set_new(member, "value", default_of(member));
        }
        json_object_update_new(type, json_pack("{s:s,s:[s,s],s:O*}", "type", "class", "useAs",
                                               "object", "tile", "members", members));
    }
}

static void check_types(const document *d) {
    const json_t *types = json_object_get(d->root, "propertyTypes");
    if (types && !json_is_array(types)) node_warn(d, NULL, "\"propertyTypes\" must be an array");
    for (size_t i = 0; i < json_array_size(types); i++) {
        const json_t *type = json_array_get(types, i), *members = json_object_get(type, "members");
        node_option(d, type, "type", (const char *const[]){"enum", "class", NULL});
        if (!*node_text(type, "name", "")) node_unsupported(d, type, "a type without a name");
        for (size_t j = 0; j < json_array_size(members); j++) {
            const json_t *member = json_array_get(members, j),
                         *value = json_object_get(member, "value");
            if (!*node_text(member, "name", "") ||
                (strcmp(node_text(member, "type", ""), "class") != 0 &&
                 (!value || json_is_null(value))))
                node_unsupported(d, type, "a member without a name or a value");
        }
    }
}

// Only a project that a map belongs to is worth a warning.
static void complete(project *p) {
    flaw why = {0};
    document d = {p->file, p->root, &why, 0};
    p->is_completed = true;
    if (!p->root) {
        document_open(&d, "project");
        json_decref(d.root);
        gr_warn("%s", why.text);
        return;
    }
    check_types(&d);
    const char *older = node_text(p->root, "objectTypesFile", "");
    if (*older) read_object_types(p, older);
    if (json_array_size(json_object_get(p->root, "properties")))
        node_unsupported(&d, NULL, "a property of the project itself");
}

static project **add(project **link, const asset *file) {
    flaw why = {0};
    document d = {*file, NULL, &why, 0};
    project *p = *link = shelf_alloc(1, sizeof *p);
    p->file = *file;
    if (document_open(&d, "project"))
        p->root = d.root;
    else
        json_decref(d.root);
    return &p->next;
}

// Returns where the next is to be linked. Without `link`, what is found is only warned of.
static project **search(project **link, const asset *folder, int depth) {
    json_t *names = folder_list(folder);
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        bool is_project = folder_has_suffix(name, SUFFIX);
        if (!is_project && !(depth && folder_has_suffix(name, "/"))) continue;
        asset found = folder_beside(folder, name);
        if (!is_project)
            link = search(link, &found, depth - 1);
        else if (link)
            link = add(link, &found);
        else
            asset_warn(&found, "a project is read only in assets/ or right beside it");
    }
    json_decref(names);
    return link;
}

static void search_game(void) {
    const asset assets = asset_named(""), game = asset_named("../");
    searched = true;
    search(search(&projects, &assets, DEPTH_MAX), &game, 0);
    if (!projects) search(NULL, &game, 1);
}

// How many folders lead from the game's to this one, if the map lies below it, or else 0.
static int depth_above(const asset *folder, const asset *map_file) {
    bool is_outside = strncmp(folder->name, "../", 3) == 0;
    if (is_outside) return folder->name[strspn(folder->name, "./")] == '\0';
    if (strncmp(folder->name, map_file->name, strlen(folder->name)) != 0) return 0;
    int depth = 2;
    for (const char *at = folder->name; *at; at++) depth += *at == '/';
    return depth;
}

// A project that lists the map's folder comes before one that merely lies above it.
static int claim_on(const project *p, const asset *map_file) {
    const json_t *folders = json_object_get(p->root, "folders");
    asset own = folder_beside(&p->file, "");
    int listed = 0;
    for (size_t i = 0; i < json_array_size(folders); i++) {
        flaw slashed = {0};
        const char *name = json_string_value(json_array_get(folders, i));
        flawed(&slashed, "%s/", name && *name ? name : ".");
        asset folder = folder_beside(&p->file, slashed.text);
        int depth = depth_above(&folder, map_file);
        if (depth > listed) listed = depth;
    }
    return listed * ASSET_NAME_MAX + depth_above(&own, map_file);
}

const project *project_of(const asset *map_file) {
    if (!searched) search_game();
    asset file = folder_beside(map_file, folder_leaf(map_file->name));
    project *best = NULL, *rival = NULL;
    int strongest = -1;
    for (project *p = projects; p; p = p->next) {
        int claim = claim_on(p, &file);
        if (claim == strongest) rival = p;
        if (claim > strongest) strongest = claim, best = p, rival = NULL;
    }
    if (rival && !map_file->is_path)
        asset_warn(&rival->file, "it is passed over for assets/%s, which has the same maps",
                   best->file.name);
    if (best && !best->is_completed) complete(best);
    return best;
}

void project_forget_all(void) {
    for (project *next; projects; projects = next) {
        next = projects->next;
        json_decref(projects->root);
        json_decref(projects->types_root);
        free(projects);
    }
    searched = false;
}

// Enums, and the classes of Tiled 1.8, are only for properties.
static bool serves_as(const json_t *type, const char *use) {
    const json_t *uses = json_object_get(type, "useAs");
    for (size_t i = 0; i < json_array_size(uses); i++) {
        const char *each = json_string_value(json_array_get(uses, i));
        if (each && strcmp(each, use) == 0) return true;
    }
    return !uses && strcmp(use, "property") == 0;
}

static const json_t *find_type(const json_t *root, const char *name, const char *use) {
    const json_t *types = json_object_get(root, "propertyTypes");
    for (size_t i = 0; i < json_array_size(types); i++) {
        const json_t *type = json_array_get(types, i);
        if (strcmp(node_text(type, "name", ""), name) == 0 && serves_as(type, use)) return type;
    }
    return NULL;
}

custom_type project_type(const project *of, const char *name, const char *use) {
    if (!of || !*name) return (custom_type){0};
    const json_t *own = find_type(of->root, name, use);
    return own ? (custom_type){own, &of->file}
               : (custom_type){find_type(of->types_root, name, use), &of->types_file};
}
