# What is particular to the libraries for the browser. All are static, and go into the player or
# into the plugin that uses them.
declare -r system="the web" toolchain=$PWD/../web/toolchain.cmake cxx="em++ -fPIC" ar=emar
declare -r cache=$caches/emscripten-$(emcc -dumpversion | cut -d- -f1) # as CMake has it
declare -ra harfbuzz_flags=(-DHB_NO_MT)

declare -ra first_lane=(libsdl2 libsdl2-image libogg libvorbis flac opus libsndfile)
declare -ra second_lane=(jansson xxhash utf8proc libzstd zlib libpng1.6 freetype graphite2 harfbuzz
    fribidi expat pcre2 imgui mpg123 libxmp)

# The compiler starts some two thousand times, so it is spared what it need not do each time.
EMSDK_PYTHON=${EMSDK_PYTHON:-$(python3 -c 'import sys; print(sys.executable)')}
export EMSDK_PYTHON EMCC_SKIP_SANITY_CHECK=1 NODE_PATH=/usr/share/nodejs
suffix=$(em-config CLANG_ADD_VERSION 2>/dev/null | sed -n 's/^[0-9]/-&/p') || true # Debian's
GRAFT_CLANG="$(printf %q "$(em-config LLVM_ROOT)/clang$suffix") $(emcc -fPIC --cflags)"
export GRAFT_CLANG CMAKE_C_COMPILER_LAUNCHER=$PWD/../web/quick-cc.sh
# CMake runs programs to learn the sizes of types. Under Node 18 on, Debian's would try to fetch
# their own files.
export LDFLAGS=-sWASM_ASYNC_COMPILATION=0

configure() {
    cmake -GNinja -B out -S "$@" --toolchain "$toolchain" --install-prefix "$prefix" -Wno-dev \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE='-O2 -DNDEBUG -w -fPIC' \
        -DBUILD_TESTING=OFF -DBUILD_SHARED_LIBS=OFF -DBUILD_STATIC_LIBS=ON -DCMAKE_STRIP=true
}

install_with_autoconf() {
    ln -s "$CMAKE_C_COMPILER_LAUNCHER" quick-cc # Autoconf takes no space in its path.
    emconfigure ./configure --host=wasm32-unknown-linux --prefix="$prefix" CFLAGS='-O2 -w -fPIC' \
        CC="$PWD/quick-cc emcc" "$@" --disable-shared --enable-static
    make install ACLOCAL=: AUTOCONF=: AUTOHEADER=: AUTOMAKE=:
}

make_library() {
    $cxx -c -Oz -w -DNDEBUG -fno-{exceptions,rtti,threadsafe-statics} "${@:2}"
    $ar rcs "$prefix/lib/lib$1.a" ./*.o
}

# shellcheck disable=SC2046
recipe_libsdl2() {
    # SDL takes an axis's first report for its rest, so the driver must not wait for a change.
    sed -i 's/item->axis\[i\] != gamepadState.axis\[i\]/1/' src/joystick/emscripten/SDL_sysjoystick.c
    install_with_cmake . -DCMAKE_C_FLAGS='-DSDL_HAVE_YUV=0 -DSDL_HAVE_RLE=0' $(off SDL_{SHARED,TEST,SENSOR,POWER,LOCALE,HIDAPI,VIRTUAL_JOYSTICK} \
        SDL_{DISKAUDIO,DUMMYVIDEO,OFFSCREEN})
}

# Not every mirror holds zlib's own source package. Tcl's has the same files.
source_package[zlib]=tcl8.6
recipe_zlib() {
    emcc -c -O2 -w -fPIC -DHAVE_UNISTD_H \
        compat/zlib/{adler32,compress,crc32,deflate,inf{back,fast,late,trees},trees,uncompr,zutil}.c
    $ar rcs "$prefix/lib/libz.a" ./*.o
    install -D -m644 -t "$prefix/include" compat/zlib/{zlib,zconf}.h
    cp /usr/share/doc/zlib1g/copyright debian/copyright
    describe zlib '' z
}
