#!/bin/bash
# Cross-builds the libraries that Graft needs on Windows from the system's source packages.
# They are kept in the user's cache; one is built again if its recipe changes.
set -euo pipefail
shopt -s inherit_errexit
cd "$(dirname "$0")"
declare -r toolchain=$PWD/toolchain.cmake host=x86_64-w64-mingw32
declare -r cache=${XDG_CACHE_HOME:-$HOME/.cache}/graft/mingw-$($host-gcc-win32 -dumpversion)
declare -r prefix=$cache/prefix work=$cache/work

# Its arguments are the folder of CMakeLists.txt, and options.
configure() {
    cmake -GNinja -B out -S "$@" --toolchain "$toolchain" --install-prefix "$prefix" -Wno-dev \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE='-O2 -DNDEBUG -w' -DBUILD_TESTING=OFF
}
install_with_cmake() { configure "$@" && cmake --build out && cmake --install out --strip; }

# For a library that some system's source package cannot build with CMake. A patch may have touched
# configure.ac, which is no reason to need Autoconf.
install_with_autoconf() {
    ./configure --host=$host --prefix="$prefix" CC=$host-gcc-win32 CFLAGS='-O2 -w' LDFLAGS=-s "$@"
    make install ACLOCAL=: AUTOCONF=: AUTOHEADER=: AUTOMAKE=:
}

# For C++ that needs no library of its own: the DLL's name, and the compiler's arguments.
make_dll() {
    $host-g++-win32 -shared -s -O2 -w -DNDEBUG -fno-{exceptions,rtti,threadsafe-statics} \
        -static-lib{gcc,stdc++} -o "$prefix/bin/lib$1.dll" \
        -Wl,--out-implib,"$prefix/lib/lib$1.dll.a" "${@:2}"
}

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
    recipe_libsdl2() {
        install_with_cmake . $(off SDL_{STATIC,TEST,OPENGLES,VULKAN,SENSOR,POWER,LOCALE,LIBC})
    }
    recipe_libsdl2-image() {
        install_with_cmake . $(off SDL2IMAGE_{SAMPLES,VENDORED,GIF,LBM,PCX,PNM,QOI,SVG,TGA} \
            SDL2IMAGE_{XCF,XPM,XV,TIF,WEBP,AVIF,JXL})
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
    recipe_dwarfutils() {
        if [[ -d src/lib/libdwarf ]]; then # Its releases have numbers since 2021, and had dates.
            install_with_cmake . $(off BUILD_DWARFDUMP ENABLE_DECOMPRESSION)
            add_flag libdwarf -DLIBDWARF_STATIC
            return
        fi
        configure . -DDWARF_WITH_LIBELF=OFF -DHAVE_WINDOWS_PATH=ON -DHAVE_UNUSED_ATTRIBUTE=1
        cmake --build out --target dwarf-static
        install -D -t "$prefix/include/libdwarf" libdwarf/{dwarf,libdwarf}.h
        install -m644 out/libdwarf/libdwarf.a "$prefix/lib"
        describe libdwarf libdwarf dwarf
    }
    recipe_imgui() {
        $host-g++-win32 -O1 -w -ffunction-sections -c imgui{,_draw,_tables,_widgets}.cpp
        $host-ar rcs "$prefix/lib/libimgui.a" ./*.o
        install -D -t "$prefix/include/imgui" ./*.h
        describe imgui imgui imgui
    }

    # Text. It has the widths that it has on Linux only if HarfBuzz has the same shapers, of which
    # Graphite is one. That and FriBidi are under the LGPL, and so are DLLs.
    recipe_libpng1.6() { install_with_cmake . $(off PNG_{SHARED,TESTS,EXECUTABLES,TOOLS}); }
    recipe_freetype() {
        install_with_cmake . -DBUILD_SHARED_LIBS=ON -DFT_DISABLE_{BZIP2,HARFBUZZ,BROTLI}=ON \
            -DFT_REQUIRE_PNG=ON # for colour emoji
        describe freetype2 freetype2 freetype
    }
    recipe_graphite2() {
        rm src/{direct_machine,json}.cpp # Its own build links a C library that Windows lacks.
        make_dll graphite2 -Iinclude -Isrc -DGRAPHITE2_{EXPORTING,NTRACING,NFILEFACE} src/*.cpp
        install -D -t "$prefix/include/graphite2" include/graphite2/*.h
    }
    recipe_harfbuzz() {
        make_dll harfbuzz -I"$prefix"/include{,/freetype2} -DHAVE_{FREETYPE,GRAPHITE2} \
            -DHB_DLL_EXPORT '-DHB_EXTERN=__declspec(dllexport) extern' src/harfbuzz.cc \
            -L"$prefix/lib" -lfreetype -lgraphite2
        install -D -m644 -t "$prefix/include/harfbuzz" src/hb*.h
        describe harfbuzz harfbuzz harfbuzz
    }
    recipe_fribidi() { install_with_autoconf --disable-{static,debug,deprecated}; }

    # The decoders of sound. Those under the LGPL are DLLs, so that a player can replace them.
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

# The two lanes run side by side, since configuring uses only one core.
declare -ra first_lane=(libsdl2 libsdl2-image libogg libvorbis flac opus libsndfile fribidi
    mpg123 libxmp pcre2)
declare -ra second_lane=(libpng1.6 freetype graphite2 harfbuzz jansson xxhash utf8proc expat libzstd
    dwarfutils imgui)

stamp() { declare -f configure describe "recipe_$1" | sha256sum; }
is_built() { [[ $(cat "$prefix/stamps/$1" 2>/dev/null) == "$(stamp "$1")" ]]; }

# apt, on a private list of sources, so that it needs no rights and changes nothing in the system.
declare -ra private=(-o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work" -o "APT::Sandbox::User=$(id -un)")

list_sources() {
    local vendor
    vendor=$(dpkg-vendor --query Vendor)
    mkdir -p "$work/lists/partial"
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Created-By: Packages' "Origin: $vendor" | sort -u >"$work/sources.list"
    if [[ ! -s $work/sources.list ]]; then
        echo "apt has no list of $vendor's packages. Run apt-get update as root, and try again." >&2
        return 1
    fi
    apt-get -qq "${private[@]}" update
}

# Some mirrors hold a package's two archives, and not the signatures beside them. apt checks the
# archives against its signed list either way.
unpack_archives() {
    apt-get -qq "${private[@]}" source --only-source --tar-only "$1" &&
        apt-get -qq "${private[@]}" source --only-source --diff-only "$1" &&
        mkdir source && tar -xf ./*.orig.tar.* -C source --strip-components=1 &&
        tar -xf ./*.debian.tar.* -C source && dpkg-source --before-build source
}

# A mirror may list a version whose files it does not hold, so the earlier ones are tried too.
download() {
    local version
    for version in $(apt-cache "${private[@]}" showsrc --only-source "$1" |
        sed -n 's/^Version: //p' | sort -rV); do
        apt-get -qq "${private[@]}" source --only-source "$1=$version" && return
        rm -rf ./*
        unpack_archives "$1=$version" && return
        rm -rf ./*
        echo "$1: version $version cannot be downloaded" >&3
    done
    return 1
}

build() {
    mkdir "$work/$1"
    cd "$work/$1"
    download "$1"
    cd ./*/
    time "recipe_$1"
    install -D -m644 debian/copyright "$prefix/share/licenses/$1.txt"
    stamp "$1" >"$prefix/stamps/$1"
}

build_all() {
    local package
    for package; do
        if is_built "$package"; then continue; fi
        echo "Building $package for Windows" >&2
        # In the background, since `set -e` has no effect in a command whose status is tested.
        build "$package" 3>&2 >"$work/$package.log" 2>&1 &
        if ! wait $!; then
            tail -n 30 "$work/$package.log" >&2
            echo "Cannot build $package. The whole log is $work/$package.log" >&2
            return 1
        fi
    done
}

all_built() {
    local package
    for package; do is_built "$package" || return; done
}

# Before 2.6 it needs decoders of its own, and has no build for CMake.
if dpkg --compare-versions "$(dpkg-query -Wf '${Version}' libsdl2-image-dev 2>/dev/null)" lt-nl 2.6; then
    echo "This system's SDL2_image is too old. Build for Windows on Debian 12 or 13." >&2
    exit 1
fi

mkdir -p "$prefix"/{stamps,bin,lib/pkgconfig}
exec 9>"$cache/lock"
flock 9
if ! all_built "${first_lane[@]}" "${second_lane[@]}"; then
    declare -i status=0 lane
    rm -rf "$work"
    list_sources >&2
    build_all "${first_lane[@]}" &
    lane=$!
    build_all "${second_lane[@]}" &
    wait $! || status=1
    wait "$lane" || status=1
    if ((status != 0)); then exit 1; fi
    rm -rf "$work"
fi

# A library that is no longer used must not leave its licence in every package.
for file in "$prefix"/share/licenses/*; do
    package=$(basename "$file" .txt)
    declare -F "recipe_$package" >/dev/null || rm -rf "$file" "$prefix/stamps/$package"
done
