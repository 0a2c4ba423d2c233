// Tables: CSV and TSV as spreadsheets write them. The first row names a field for each column, and
// each other row is an item.
#ifndef KERNEL_DATA_TABLE_H
#define KERNEL_DATA_TABLE_H

#include "data/decode.h"

/// Decodes the decoder's document into a list or an array of structs.
void table_decode(decoder *d, decode_target into);

#endif
