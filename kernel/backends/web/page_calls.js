// The calls of page.h, as a library of Emscripten's. They end up inside player.js.
mergeInto(LibraryManager.library, {
    /**
       @type {(work: number, context: number, error: number, name: number, size: number) =>
           boolean}
     */
    page_attempt: function(work, context, error, name, size) {
        // The guard reads what a fault has left on the stack, and so needs room of its own above
        // it.
        const room = 16384, top = stackSave();
        try {
            stackRestore(top - room);
            Module.ccall('guard_enter', null, ['number', 'number'], [work, context]);
            return true;
        } catch (thrown) {
            const trap = Module.page.describeTrap(thrown);
            stringToUTF8(stackSave() < room ? 'call stack' : trap.error, error, size);
            stringToUTF8(trap.name, name, size);
            return false;
        } finally {
            stackRestore(top);
        }
    },

    /** @type {(status: number) => never} */
    page_end: function(status) { throw Module.page.ending(status); },

    // SDL's driver of sound calls the first two, and does not tell the linker.
    page_check_module__deps: ['$autoResumeAudioContext', '$dynCall', '$mergeLibSymbols'],
    /** @type {(bytes: number, count: number, cause: number, size: number) => boolean} */
    page_check_module: function(bytes, count, cause, size) {
        // C++ throws with this. The loader keeps the first that it is given.
        const Tag = /** @type {any} */ (WebAssembly).Tag;
        if (Tag) mergeLibSymbols({__cpp_exception: new Tag({parameters: ['i32']})}, 'player');
        const problem = Module.page.checkModule(HEAPU8.subarray(bytes, bytes + count), name => {
            const found = Object(resolveGlobalSymbol(name) ?? {sym: null}); // A newer one wraps it.
            return !('sym' in found) || Boolean(found.sym);
        });
        stringToUTF8(problem, cause, size);
        return !problem;
    },

    /** @type {(folder: number, id: number, title: number) => void} */
    page_keep_folder: function(folder, id, title) {
        Module.page.keepFolder(UTF8ToString(folder), UTF8ToString(id), UTF8ToString(title));
    },

    /** @type {(on: number) => void} */
    page_set_full_screen: function(on) { Module.page.screen.setFull(on !== 0); },

    page_is_full_screen: function() { return Module.page.screen.isFull(); },

    /** @type {(on: number) => void} */
    page_want_text: function(on) { Module.page.text.want(on !== 0); },

    /** @type {(x: number, y: number, width: number, height: number) => void} */
    page_place_text: function(x, y, width, height) { Module.page.text.place(x, y, width, height); },

    /** @type {(text: number) => void} */
    page_copy_text: function(text) { Module.page.text.copy(UTF8ToString(text)); },
});
