// The data folder, kept in localStorage. Unlike IndexedDB it answers at once, so a save that cannot
// be kept fails in its own frame.

const FAULT_RECORDING = 'fault.recording';

/** @param {Uint8Array} bytes */
function asCharacters(bytes) {
    const piece = 8192;
    let text = '';
    for (let at = 0; at < bytes.length; at += piece)
        text += String.fromCharCode(...bytes.subarray(at, at + piece));
    return text;
}

/**
 * The player writes a file under another name, and renames it once it is whole.
 * @param {Files} files
 * @param {(path: string, bytes: () => Uint8Array) => void} listener may throw, to refuse it
 */
function beforeEachFile(files, listener) {
    const rename = files.rename;
    files.rename = (from, to) => {
        listener(to, () => files.readFile(from));
        rename(from, to);
    };
}

/**
 * @param {Files} files
 * @param {string} folder
 * @param {string} id
 * @param {string} title
 * @param {(line: string) => void} log
 */
function keepFolder(files, folder, id, title, log) {
    const NO_ACCESS = 2, NO_SPACE = 51; // as WASI numbers them
    // Titles are often alike, so without an id the game's place on the site counts too.
    const prefix = `graft:1:${JSON.stringify(id ? [id] : [title, BASE.pathname])}:`;
    let isReading = false;

    /** @type {(key: string|null, text: string|null) => void} */
    const take = (key, text) => {
        if (!key?.startsWith(prefix)) return;
        isReading = true;
        replaceFile(files, `${folder}/${key.slice(prefix.length)}`,
                    text === null ? null : Uint8Array.from(text, each => each.charCodeAt(0)));
        isReading = false;
    };

    /** @type {(path: string, change: (key: string) => void) => void} */
    const keep = (path, change) => {
        const name = path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : '/';
        if (isReading || /\/|\.part$/.test(name) || name === FAULT_RECORDING) return;
        try {
            change(prefix + name);
        } catch (error) {
            const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
            log(`graft: ${name}: the browser's storage is ${isFull ? 'full' : 'forbidden'}`);
            throw new files.ErrnoError(isFull ? NO_SPACE : NO_ACCESS);
        }
    };

    files.mkdirTree(folder);
    try {
        for (const key of Object.keys(localStorage)) take(key, localStorage.getItem(key));
    } catch {
        // Storage is forbidden, which each save will say.
    }
    addEventListener('storage', event => take(event.key, event.newValue)); // from another tab
    beforeEachFile(
        files,
        (path, bytes) => keep(path, key => localStorage.setItem(key, asCharacters(bytes()))));
    const unlink = files.unlink;
    files.unlink = path => {
        if (files.analyzePath(path).exists) keep(path, key => localStorage.removeItem(key));
        unlink(path);
    };
}
