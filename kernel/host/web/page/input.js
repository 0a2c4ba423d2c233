// Sharing the keyboard and the mouse between the game and the browser.

/**
 * Reloading, the address, zooming, the browser's own full screen and its tools stay in reach.
 * @param {KeyboardEvent} event
 */
function isBrowsersKey(event) {
    const isCommand = event.ctrlKey || event.metaKey;
    return /^F1[12]$/.test(event.code) ||
        (isCommand && /^(Key[RL]|Digit0|Minus|Equal|Tab)$/.test(event.code)) ||
        (isCommand && (event.shiftKey || event.altKey) && /^Key[IJK]$/.test(event.code));
}

/** @param {KeyboardEvent} event */
function typesText(event) {
    if (event.metaKey || (event.ctrlKey && !event.altKey)) return event.code === 'KeyV';
    return [...event.key].length === 1 || /^(Dead|Process|Unidentified)$/.test(event.key) ||
        /^(Hangul|Hanja|Kana|Kanji|Convert|NonConvert|Zenkaku|Hiragana)/.test(event.key);
}

/**
 * SDL would keep every key from the browser, so it gets copies.
 * @param {Stage} stage
 * @param {TextEntry} text
 * @param {AbortSignal} signal ends it
 */
function passKeys(stage, text, signal) {
    const heard = make('div', {id: 'graft-keys', hidden: true});
    stage.box.append(heard);
    /** @param {KeyboardEvent} event */
    const pass = event => {
        const {type, target, code, key, keyCode, location, repeat, isComposing} = event;
        const isOurs = target === document.body || target === stage.canvas || target === text.field;
        if (type === 'keydown' && (!isOurs || isComposing)) return;
        const {ctrlKey, shiftKey, altKey, metaKey} = event;
        heard.dispatchEvent(new KeyboardEvent(
            type, {code, key, keyCode, location, repeat, ctrlKey, shiftKey, altKey, metaKey}));
        if (isOurs && text.wanted) text.focus();
        if (isOurs && !isBrowsersKey(event) && !(text.wanted && typesText(event)))
            event.preventDefault();
    };
    addEventListener('keydown', pass, {signal});
    addEventListener('keyup', pass, {signal});
}

/**
 * What SDL misreads or leaves out. It hears the rest of the mouse, and fingers, by itself.
 * @param {Stage} stage
 * @param {TextEntry} text
 * @param {(name: string, ...values: (number|boolean)[]) => void} tell calls the player
 */
function passMouse({canvas}, text, tell) {
    const BACK = 3, FORWARD = 4;
    canvas.addEventListener('contextmenu', event => event.preventDefault());
    canvas.addEventListener('pointerdown', () => text.focus());
    canvas.addEventListener('pointerup', () => text.focus()); // A phone's keyboard waits for this.
    canvas.addEventListener('wheel', event => {
        const notch = [100, 3, 1][event.deltaMode]; // in pixels, lines and pages
        tell('window_push_wheel', event.deltaX / notch, -event.deltaY / notch);
        event.preventDefault();
        event.stopImmediatePropagation();
    }, {passive: false});
    /** @param {MouseEvent} event */
    const passButton = event => {
        if (event.button !== BACK && event.button !== FORWARD) return;
        tell('window_push_side_button', event.button === FORWARD, event.type === 'mousedown');
        event.preventDefault();
    };
    canvas.addEventListener('mousedown', passButton);
    canvas.addEventListener('mouseup', passButton);
}
