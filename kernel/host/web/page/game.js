// A game on the page, from loading to its end. docs/web.md describes what a page may use of it.

/**
 * @typedef {object} Options
 * @property {string[]} [args]
 * @property {Record<string, Uint8Array|string>} [files]
 * @property {(line: string) => void} [print]
 * @property {(line: string) => void} [log]
 */

const PLAYING = -1, FAILED = 1; // beside the player's other exit statuses

function flagsFromAddress() {
    return [...new URLSearchParams(location.search)]
        .filter(([name]) => name === 'scene' || name === 'seed')
        .map(([name, value]) => `--${name}=${value}`);
}

/** @param {string[]} args */
function checkBrowser(args) {
    if (location.protocol === 'file:')
        throw new Error('A browser plays it only from a web server, and not from a folder.');
    if (typeof WebAssembly !== 'object')
        throw new Error('It needs WebAssembly, which this browser lacks or has turned off.');
    if (args.includes('--headless')) return;
    const context = document.createElement('canvas').getContext('webgl2');
    if (!context) throw new Error('It needs WebGL 2, which this browser lacks or has turned off.');
    context.getExtension('WEBGL_lose_context')?.loseContext();
}

class Game {
    /**
     * @param {HTMLElement} parent
     * @param {Options} options
     */
    constructor(parent, options) {
        this.log = options.log ?? console.log;
        this.stage = new Stage(parent);
        this.screen = new FullScreen(this.stage.box, this.log);
        this.text = new TextEntry(this.stage, this.tell.bind(this));
        this.listening = new AbortController();
        /** @type {Player|undefined} */
        this.player = undefined;
        /** @type {'loading'|'playing'|'ended'|'failed'} */
        this.phase = 'loading';
        this.frame = 0;
        this.contextIsLost = false;
        /** @type {(status: number) => void} */
        this.settle = () => {};
        /** @type {Promise<number>} */
        this.ended = new Promise(resolve => {
            this.settle = resolve;
        });
        this.started = this.load(options).catch(error => {
            this.log(`graft: ${error.message}`);
            this.end(FAILED, error.message);
        });
    }

    get state() { return this.phase === 'playing' && document.hidden ? 'hidden' : this.phase; }

    get isOver() { return this.phase === 'ended' || this.phase === 'failed'; }

    /** @param {string} path */
    read(path) { return this.player?.FS.readFile(path); }

    /** @param {Options} options */
    async load(options) {
        const {stage} = this;
        checkBrowser(options.args ?? []);
        const listing = await awaitGoodBuild(await fetchListing(), stage);
        const fetched = await fetchFiles(listing.files, done => {
            stage.progress.value = done;
        });
        const script = listing.files.find(file => file.path === 'player.js');
        const player = this.player = await startEngine(script ? addressOf(script) : '', {
            wasmBinary: fetched.get('player.wasm'),
            canvas: stage.canvas,
            stdin: () => null,
            print: options.print ?? console.log,
            printErr: this.log,
        });
        for (const folder of ['plugins', 'assets', 'lib/graft/plugins'])
            player.FS.mkdirTree(`/game/${folder}`);
        for (const [path, bytes] of fetched)
            if (!path.startsWith('player.')) replaceFile(player.FS, `/game/${path}`, bytes);
        for (const [path, bytes] of Object.entries(options.files ?? {}))
            replaceFile(player.FS, path, bytes);
        this.connect(player);

        const words =
            ['graft', ...listing.dev?.args ?? [], ...flagsFromAddress(), ...options.args ?? []];
        const packed = new TextEncoder().encode(words.map(word => `${word}\0`).join(''));
        stage.progress.remove();
        this.run(player, () => call(player, 'player_start', packed, packed.length, !!listing.dev));
        if (!this.isOver) this.text.focus();
        if (listing.dev) followBuilds(this, listing);
    }

    /** @param {Player} player */
    connect(player) {
        const {stage, screen, text, listening: {signal}} = this;
        player.page = {
            describeTrap,
            ending: status => new Ending(status),
            checkModule,
            keepFolder: (folder, id, title) => keepFolder(player.FS, folder, id, title, this.log),
            screen,
            text,
        };
        beforeEachFile(player.FS, (path, bytes) => {
            if (path.endsWith(`/${FAULT_RECORDING}`)) stage.offerRecording(bytes());
        });
        passKeys(stage, text, signal);
        passMouse(stage, text, this.tell.bind(this));

        // Sound and full screen wait for a click or a key.
        const wake = () => {
            player.SDL2?.audioContext?.[document.hidden ? 'suspend' : 'resume']();
            screen.ask();
        };
        for (const type of ['keydown', 'pointerdown', 'pointerup', 'touchend', 'visibilitychange'])
            document.addEventListener(type, wake, {signal, capture: true});

        stage.canvas.addEventListener('webglcontextlost', event => {
            this.contextIsLost = true;
            if (!this.isOver) stage.show('The game is waiting for the graphics card.', '');
            event.preventDefault(); // This asks for it back.
        });
        stage.canvas.addEventListener('webglcontextrestored', () => {
            this.contextIsLost = false;
            if (!this.isOver) stage.message.remove();
            this.tell('window_push_device_reset');
        });
        // The mix of sound runs outside the ticks.
        addEventListener('error', ({error}) => {
            if (error instanceof WebAssembly.RuntimeError || error instanceof Ending)
                this.run(player, () => {
                    throw error;
                });
        }, {signal});
    }

    /**
     * Calls the player, if it is playing.
     * @param {string} name
     * @param {...(number|boolean|string)} values
     */
    tell(name, ...values) {
        if (this.player && this.phase === 'playing') call(this.player, name, ...values);
    }

    /**
     * @param {Player} player
     * @param {() => number} step gives an exit status, or PLAYING
     */
    run(player, step) {
        let status = FAILED, cause = '';
        try {
            status = step();
        } catch (error) {
            if (error instanceof Ending)
                status = error.status;
            else
                this.log(cause = `graft: ${error}`);
            resetStack(player);
        }
        if (status > 0) cause ||= player.ccall('player_cause', 'string', ['number'], [status]);
        if (status !== PLAYING) return this.end(status, cause);
        this.phase = 'playing';
        this.frame = call(player, 'player_frame');
        requestAnimationFrame(() => {
            const waits = document.hidden || this.contextIsLost || player.ctx?.isContextLost();
            this.stage.followSize();
            if (!this.isOver) this.run(player, () => waits ? PLAYING : call(player, 'player_tick'));
        });
    }

    /**
     * @param {number} status
     * @param {string} cause
     */
    end(status, cause) {
        const failure = this.phase === 'loading' && !this.stage.recording.isConnected
            ? 'The game cannot start.'
            : 'The game has stopped, because of a fault.';
        this.phase = status ? 'failed' : 'ended';
        this.listening.abort();
        this.screen.setFull(false);
        document.exitPointerLock?.();
        this.player?.SDL2?.audioContext?.close();
        this.stage.show(status ? failure : 'The game has ended.', cause);
        this.stage.offerRestart();
        this.settle(status);
    }
}

Object.assign(window, {
    Graft: {
        /** @type {(parent: HTMLElement, options?: Options) => Game} */
        play: (parent, options = {}) => new Game(parent, options),
    },
});
