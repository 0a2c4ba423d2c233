#include "data/data.h"

#include "data/access.h"
#include "data/adopt.h"
#include "data/away.h"
#include "data/catalog.h"
#include "data/defaults.h"
#include "data/define.h"
#include "data/migrate.h"
#include "data/path.h"
#include "data/prefab.h"
#include "data/room.h"

const data_layer data_calls = {
    .catalog_read = catalog_read,
    .catalog_close = catalog_close,
    .define_classes = define_classes,
    .defaults_create = defaults_create,
    .prefab_apply = prefab_apply,
    .migrate_game = migrate_game,
    .adopt_save = adopt_save,
    .room_pack = room_pack,
    .room_unpack = room_unpack,
    .room_sort_subscriptions = room_sort_subscriptions,
    .away_share = away_share,
    .away_restore = away_restore,
    .path_follow = path_follow,
    .access_field_info = access_field_info,
    .access_read_data = access_read_data,
    .access_asset_bytes = access_asset_bytes,
};
