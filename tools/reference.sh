#!/bin/bash
# reference.sh FOLDER
#
# Writes the SDK's reference from the public headers, as FOLDER/reference/index.html.
set -euo pipefail
cd "$(dirname "$0")/.."
declare -r build=$1 headers=$1/reference-headers
rm -rf "$headers" "$build/reference"
mkdir -p "$headers"

# The comment that opens a header is its page's introduction.
for header in sdk/include/graft/*.h plugins/*/include/graft/*.h; do
    sed -e '1i/// @file' -e '1,/^#ifndef/s|^//|///|' "$header" >"$headers/${header##*/}"
done

doxygen - <<END
PROJECT_NAME = "The Graft SDK"
INPUT = "$headers" docs/reference.md
USE_MDFILE_AS_MAINPAGE = docs/reference.md
OUTPUT_DIRECTORY = "$build"
HTML_OUTPUT = reference
GENERATE_LATEX = NO
OPTIMIZE_OUTPUT_FOR_C = YES
STRIP_FROM_PATH = "$headers" docs
EXTRACT_ALL = YES
EXTRACT_STATIC = YES
EXCLUDE_SYMBOLS = *_ GRAFT_*_H
JAVADOC_AUTOBRIEF = YES
SORT_MEMBER_DOCS = NO
SHOW_INCLUDE_FILES = NO
MAX_INITIALIZER_LINES = 0
HAVE_DOT = NO
MACRO_EXPANSION = YES
EXPAND_ONLY_PREDEF = YES
PREDEFINED = GR_PRINTF_(x)= GR_CALLS_(a,b)= GR_HIDDEN_= GR_FIXED_=
QUIET = YES
WARN_AS_ERROR = FAIL_ON_WARNINGS
END
rm -rf "$headers"
echo "The reference is $build/reference/index.html"
