// The game's files: fetched as files.json lists them, and kept under /game.

/**
 * @typedef {{path: string, size: number, hash: string}} Listed
 * @typedef {{serial: number, building: boolean, message: string, args: string[]}} Build
 * @typedef {{version: number, files: Listed[], dev?: Build}} Listing
 */

// The files lie beside this script, wherever the page is.
const BASE = new URL('.', /** @type {HTMLScriptElement} */ (document.currentScript).src);

/** @param {Listed} file */
function addressOf(file) {
    const path = file.path.split('/').map(encodeURIComponent).join('/');
    return new URL(`./${path}?v=${file.hash}`, BASE).href;
}

/**
 * @param {string} name for messages
 * @param {string} address
 * @param {RequestInit} options
 */
async function request(name, address, options) {
    const response = await fetch(address, options).catch(() => {
        throw new Error(`${name}: the server does not answer`);
    });
    if (response.ok) return response;
    throw new Error(response.status === 404 ? `${name}: the file is missing`
                                            : `${name}: the server answers ${response.status}`);
}

/**
 * @param {Build} [after] to wait for the build that follows this one
 * @returns {Promise<Listing>}
 */
async function fetchListing(after) {
    const address = new URL(after ? `files.json?after=${after.serial}` : 'files.json', BASE).href;
    const response = await request('files.json', address, {cache: 'no-cache'});
    const listing = await response.json().catch(() => null);
    if (listing?.version === 1) return listing;
    throw new Error('files.json: it is damaged, or of another version of Graft');
}

/**
 * @param {Listed} file
 * @param {(bytes: number) => void} advance
 * @returns {Promise<Uint8Array>}
 */
async function fetchFile(file, advance) {
    const reader = (await request(file.path, addressOf(file), {})).body?.getReader();
    const bytes = new Uint8Array(file.size);
    let count = 0;
    for (let part; (part = (await reader?.read().catch(() => null))?.value); count += part.length) {
        if (count + part.length <= file.size) bytes.set(part, count);
        advance(part.length);
    }
    if (count === file.size) return bytes;
    throw new Error(`${file.path}: it has ${count} bytes, and should have ${file.size}`);
}

/**
 * @param {Listed[]} files
 * @param {(fraction: number) => void} report
 * @returns {Promise<Map<string, Uint8Array>>} by path
 */
async function fetchFiles(files, report) {
    const lanes = 8; // A browser refuses thousands of requests at once.
    const total = files.reduce((sum, file) => sum + file.size, 0), waiting = [...files];
    const fetched = new Map();
    let done = 0;
    await Promise.all(Array.from({length: lanes}, async () => {
        for (let file; (file = waiting.shift());)
            fetched.set(file.path, await fetchFile(file, bytes => report((done += bytes) / total)));
    }));
    return fetched;
}

/**
 * Puts a new file in the old one's place, so that it has another stamp however soon it comes.
 * @param {Files} files
 * @param {string} path
 * @param {Uint8Array|string|null} bytes null removes it
 */
function replaceFile(files, path, bytes) {
    if (files.analyzePath(path).exists) files.unlink(path);
    if (bytes === null) return;
    files.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    files.writeFile(path, bytes);
}
