// Following the builds of `graft dev`.

/**
 * There is no game to show before the first good build.
 * @param {Listing} listing
 * @param {Stage} stage
 */
async function awaitGoodBuild(listing, stage) {
    while (listing.dev && !listing.files.length) {
        stage.show(listing.dev.building ? 'Building...'
                                        : 'The build failed. The game starts when you save a fix.',
                   listing.dev.message);
        listing = await fetchListing(listing.dev);
    }
    stage.message.remove();
    stage.box.append(stage.progress);
    return listing;
}

/**
 * Brings the game's files from one listing to the next, all between two ticks.
 * @param {Game} game
 * @param {Listed[]} before
 * @param {Listed[]} after
 */
async function takeUpFiles(game, before, after) {
    const gone = new Map(before.map(file => [file.path, file.hash]));
    const changed = after.filter(file => gone.get(file.path) !== file.hash);
    for (const file of after) gone.delete(file.path);
    if (game.isOver && changed.length) location.reload(); // There is no state to keep.
    const fetched = await fetchFiles(changed, () => {});
    for (const path of [...gone.keys(), ...fetched.keys()]) {
        if (/^(game\.json|player\.wasm)$/.test(path))
            game.log(`graft: ${path} has changed; reload the page to use it`);
        if (game.player) replaceFile(game.player.FS, `/game/${path}`, fetched.get(path) ?? null);
        game.tell('watch_note', `/game/${path}`);
        game.stage.recording.remove();
    }
}

/**
 * @param {Game} game
 * @param {Listing} listing
 */
async function followBuilds(game, listing) {
    const pause = 1000; // milliseconds, while the server is away or has newer files still
    for (let lastError = '';;) {
        try {
            const errors = listing.dev?.message;
            game.tell('player_note_build', !!listing.dev?.building,
                      errors ? `The build failed, so the game keeps its old code.\n${errors}` : '');
            const next = await fetchListing(lastError ? undefined : listing.dev);
            await takeUpFiles(game, listing.files, next.files);
            listing = next;
            lastError = '';
        } catch (error) {
            const {message} = /** @type {Error} */ (error);
            if (message !== lastError) game.log(`graft: ${message}`);
            if (lastError) await new Promise(resolve => setTimeout(resolve, pause));
            lastError = message;
        }
    }
}
