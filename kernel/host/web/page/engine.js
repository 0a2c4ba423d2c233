// The player's module: starting it, calling it, and making sense of what it throws.

/** Thrown through the player's stack when it exits. */
class Ending extends Error {
    /** @param {number} status */
    constructor(status) {
        super(`exit status ${status}`);
        this.status = status;
    }
}

/**
 * @param {Player} player
 * @param {string} name
 * @param {...(number|boolean|string|Uint8Array)} values
 * @returns {number}
 */
function call(player, name, ...values) {
    const types = values.map(value => typeof value === 'string' ? 'string'
                                 : typeof value === 'object'    ? 'array'
                                                                : 'number');
    return player.ccall(name, 'number', types, values);
}

/**
 * The stack lies below the data, so one that overflows traps and spoils nothing.
 * @param {Player} player
 */
function resetStack(player) { player.stackRestore(Number('@GRAFT_WEB_STACK@')); }

/**
 * @param {string} address of player.js
 * @param {object} settings for Emscripten
 * @returns {Promise<Player>}
 */
async function startEngine(address, settings) {
    await new Promise((resolve, reject) => {
        document.head.append(Object.assign(document.createElement('script'), {
            src: address,
            onload: resolve,
            onerror: () => reject(new Error('player.js: it cannot be loaded')),
        }));
    });
    const player = await GraftPlayer(settings);
    resetStack(player);
    return player;
}

/**
 * @param {unknown} thrown
 * @returns {{error: string, name: string}} the name is that of the function that trapped
 */
function describeTrap(thrown) {
    if (thrown instanceof Ending) throw thrown;
    if (!(thrown instanceof Error)) return {error: 'an exception that nothing caught', name: ''};
    console.debug(thrown); // With the calls that led there, for the browser's debugger.
    const innermost = (thrown.stack ?? '').split('\n').find(line => line.includes('wasm-function'));
    const name = innermost?.match(/([A-Za-z_]\w*)(?: \(|@)/)?.[1] ?? '';
    return {error: thrown.message, name};
}

// Emscripten's loader makes these for each module.
const LOADERS_OWN = /^(invoke_|__cxa_find_matching_catch|__(memory|table)_base$|__stack_pointer$)/;

/**
 * @param {Uint8Array} bytes
 * @param {(name: string) => boolean} playerHas
 * @returns {string} why the player cannot load that module, or ''
 */
function checkModule(bytes, playerHas) {
    let module;
    try {
        module = new WebAssembly.Module(bytes);
    } catch (error) {
        return `the file is unfinished or damaged (${error})`;
    }
    const own = new Set(WebAssembly.Module.exports(module).map(each => each.name));
    const missing = WebAssembly.Module.imports(module).find(
        ({kind, name}) => kind !== 'memory' && kind !== 'table' && !own.has(name) &&
            !LOADERS_OWN.test(name) && !playerHas(name));
    return missing ? `it uses ${missing.name}, which neither it nor the browser's player has` : '';
}
