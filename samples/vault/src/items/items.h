// The kinds of item, which are the rows of assets/items.csv.
#ifndef ITEMS_H
#define ITEMS_H

#include "../vault.h"

#define KIND_FIELDS(F)                                                  \
    F(about("An item's name, and that of its PNG", text(32)), name, "") \
    F(text(24), title, "")                                              \
    F(text(36), text, "")                                               \
    F(about("Hearts that using it gives back", i32), heals, 0)          \
    F(about("Taking it ends the game", bool), wins, false)
GR_FIELDS(Kind, KIND_FIELDS);

#define BAG_FIELDS(F) F(from("items.csv", list(struct(Kind))), kinds, {0})
GR_FIELDS(Bag, BAG_FIELDS);

#endif
