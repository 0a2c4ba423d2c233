// A second scene for the exhibit.
#include <graft/graft.h>

GR_NO_FIELDS(Yard);
GR_SCENE(Yard, .name = "yard");

GR_PLUGIN("exhibit_yard") { gr_register(Yard); }
