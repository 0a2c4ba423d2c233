# How each library is built, for any system. windows.sh and web.sh give the tools that these use.

install_with_cmake() { configure "$@" && cmake --build out && cmake --install out --strip; }

off() { printf -- '-D%s=OFF\n' "$@"; }

# For a library whose own build writes no file for pkg-config: its module, its folder of headers,
# and its name for the linker.
describe() {
    printf '%s\n' "prefix=$prefix" "Name: $1" "Description: $1" \
        "Version: $(dpkg-parsechangelog -SVersion | sed 's/[-+].*//')" \
        "Cflags: -I\${prefix}/include/$2" "Libs: -L\${prefix}/lib -l$3" >"$prefix/lib/pkgconfig/$1.pc"
}

# For a static library whose headers take it for a DLL: its module, and the flag that tells them.
add_flag() { sed -i "s/^Cflags:.*/& $2/" "$prefix/lib/pkgconfig/$1.pc"; }

# A recipe is named after its source package, and runs in the unpacked source.
# shellcheck disable=SC2046
{
    recipe_libsdl2-image() {
        install_with_cmake . $(off SDL2IMAGE_{SAMPLES,VENDORED,GIF,LBM,PCX,PNM,QOI,SVG,TGA} \
            SDL2IMAGE_{XCF,XPM,XV,TIF,WEBP,AVIF,JXL})
        describe SDL2_image SDL2 SDL2_image # It writes its own only for a shared library.
        echo 'Requires: sdl2' >>"$prefix/lib/pkgconfig/SDL2_image.pc"
    }
    recipe_jansson() {
        install_with_cmake . -DJANSSON_WITHOUT_TESTS=ON $(off JANSSON_{BUILD_DOCS,EXAMPLES})
    }
    recipe_xxhash() {
        install_with_cmake cmake_unofficial $(off BUILD_SHARED_LIBS XXHASH_BUILD_XXHSUM)
        describe libxxhash '' xxhash # Debian 13's own names /usr, whatever the prefix.
    }
    recipe_utf8proc() { install_with_cmake . -DBUILD_SHARED_LIBS=ON; }
    recipe_expat() {
        # Debian's patches read this as a number, which it is only under Autoconf.
        sed -i 's/^#cmakedefine XML_DTD$/& 1/' expat/expat_config.h.cmake
        install_with_cmake expat $(off EXPAT_BUILD_{TOOLS,EXAMPLES,TESTS,DOCS})
    }
    recipe_pcre2() {
        install_with_cmake . -DBUILD_SHARED_LIBS=ON \
            $(off BUILD_STATIC_LIBS PCRE2_{BUILD_PCRE2GREP,BUILD_TESTS,SUPPORT_JIT})
    }
    recipe_libzstd() {
        install_with_cmake build/cmake \
            $(off ZSTD_{BUILD_PROGRAMS,BUILD_SHARED,LEGACY_SUPPORT,MULTITHREAD_SUPPORT})
    }
    recipe_imgui() {
        $cxx -O1 -w -ffunction-sections -c imgui{,_draw,_tables,_widgets}.cpp
        $ar rcs "$prefix/lib/libimgui.a" ./*.o
        install -D -t "$prefix/include/imgui" ./*.h
        describe imgui imgui imgui
    }

    # Text. It has the widths that it has on Linux only if HarfBuzz has the same shapers, of which
    # Graphite is one. That and FriBidi are under the LGPL, and so on Windows are DLLs.
    recipe_libpng1.6() { install_with_cmake . $(off PNG_{SHARED,TESTS,EXECUTABLES,TOOLS}); }
    recipe_freetype() {
        install_with_cmake . -DBUILD_SHARED_LIBS=ON -DFT_DISABLE_{BZIP2,HARFBUZZ,BROTLI}=ON \
            -DFT_REQUIRE_PNG=ON # for colour emoji
        describe freetype2 freetype2 freetype
    }
    recipe_graphite2() {
        rm src/{direct_machine,json}.cpp # Its own build links a C library that Windows lacks.
        make_library graphite2 -Iinclude -Isrc -DGRAPHITE2_{EXPORTING,NTRACING,NFILEFACE} src/*.cpp
        install -D -t "$prefix/include/graphite2" include/graphite2/*.h
    }
    recipe_harfbuzz() {
        make_library harfbuzz -I"$prefix"/include{,/freetype2} -DHAVE_{FREETYPE,GRAPHITE2} \
            "${harfbuzz_flags[@]}" src/harfbuzz.cc -L"$prefix/lib" -lfreetype -lgraphite2
        install -D -m644 -t "$prefix/include/harfbuzz" src/hb*.h
        describe harfbuzz harfbuzz harfbuzz
    }
    recipe_fribidi() { install_with_autoconf --disable-{static,debug,deprecated}; }

    # The decoders of sound. On Windows those under the LGPL are DLLs, which a player can replace.
    recipe_libogg() { install_with_cmake . $(off BUILD_SHARED_LIBS INSTALL_DOCS); }
    recipe_libvorbis() {
        # Its build for Linux has this flag, and without it some samples round the other way. It
        # must not reach the link of a DLL, which would then change the game's own arithmetic.
        install_with_cmake . -DBUILD_SHARED_LIBS=OFF -DCMAKE_C_FLAGS=-ffast-math
    }
    recipe_flac() {
        install_with_cmake . $(off BUILD_{SHARED_LIBS,CXXLIBS,PROGRAMS,EXAMPLES,DOCS} \
            INSTALL_MANPAGES WITH_{FORTIFY_SOURCE,STACK_PROTECTOR,AVX} ENABLE_MULTITHREADING)
        add_flag flac -DFLAC__NO_DLL
    }
    recipe_opus() {
        install_with_autoconf --disable-{shared,doc,extra-programs,stack-protector} \
            CPPFLAGS=-D_FORTIFY_SOURCE=0
    }
    recipe_libsndfile() {
        install_with_cmake . -DBUILD_SHARED_LIBS=ON -DCMAKE_C_FLAGS=-DFLAC__NO_DLL \
            -DCMAKE_REQUIRE_FIND_PACKAGE_{Vorbis,FLAC,Opus}=ON \
            $(off BUILD_{PROGRAMS,EXAMPLES,REGTEST} ENABLE_{MPEG,CPACK} INSTALL_MANPAGES)
    }
    recipe_mpg123() {
        install_with_autoconf --with-cpu=generic_fpu --with-audio=dummy --enable-libmpg123 \
            --disable-{static,components,modules,network}
    }
    recipe_libxmp() { install_with_autoconf; }
}
