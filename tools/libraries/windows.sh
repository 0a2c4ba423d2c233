# What is particular to the libraries for Windows.
declare -r system=Windows toolchain=$PWD/../windows/toolchain.cmake host=x86_64-w64-mingw32
declare -r cxx=$host-g++-win32 ar=$host-ar
declare -r cache=$caches/mingw-$($host-gcc-win32 -dumpversion)
declare -ra harfbuzz_flags=(-DHB_DLL_EXPORT '-DHB_EXTERN=__declspec(dllexport) extern')

declare -ra first_lane=(libsdl2 libsdl2-image libogg libvorbis flac opus libsndfile fribidi
    mpg123 libxmp pcre2 mbedtls)
declare -ra second_lane=(libpng1.6 freetype graphite2 harfbuzz jansson xxhash utf8proc expat libzstd
    dwarfutils imgui)

# Its arguments are the folder of CMakeLists.txt, and options.
configure() {
    cmake -GNinja -B out -S "$@" --toolchain "$toolchain" --install-prefix "$prefix" -Wno-dev \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE='-O2 -DNDEBUG -w' -DBUILD_TESTING=OFF
}

# For a library that some system's source package cannot build with CMake. A patch may have touched
# configure.ac, which is no reason to need Autoconf.
install_with_autoconf() {
    ./configure --host=$host --prefix="$prefix" CC=$host-gcc-win32 CFLAGS='-O2 -w' LDFLAGS=-s "$@"
    make install ACLOCAL=: AUTOCONF=: AUTOHEADER=: AUTOMAKE=:
}

# For C++ that needs no library of its own: its name, and the compiler's arguments.
make_library() {
    $cxx -shared -s -O2 -w -DNDEBUG -fno-{exceptions,rtti,threadsafe-statics} \
        -static-lib{gcc,stdc++} -o "$prefix/bin/lib$1.dll" \
        -Wl,--out-implib,"$prefix/lib/lib$1.dll.a" "${@:2}"
}

# shellcheck disable=SC2046
recipe_libsdl2() {
    install_with_cmake . $(off SDL_{STATIC,TEST,OPENGLES,VULKAN,SENSOR,POWER,LOCALE,LIBC})
}
# shellcheck disable=SC2046
recipe_mbedtls() {
    install_with_cmake . $(off ENABLE_{PROGRAMS,TESTING} MBEDTLS_FATAL_WARNINGS GEN_FILES)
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
