// What the page shows: the canvas, the progress of loading, and messages.

const STYLE = `
.graft { position: relative; width: 100%; height: 100%; overflow: hidden; background: #000 }
.graft > canvas { position: absolute; inset: 0; width: 100%; height: 100%; outline: none;
                  touch-action: none; image-rendering: pixelated }
.graft > textarea { position: absolute; left: 0; top: 0; width: 1px; height: 1px; padding: 0;
                    opacity: 0; pointer-events: none; font-size: 16px }
.graft-progress { position: absolute; left: 30%; top: 50%; width: 40% }
.graft-message { position: absolute; inset: 0; display: grid; place-content: safe center; gap: 1em;
                 padding: 1em; overflow: auto; background: #000d; color: #eee;
                 font: 16px/1.4 system-ui, sans-serif }
.graft-message > * { margin: 0; max-width: 44em; justify-self: start }
.graft-message pre { white-space: pre-wrap; overflow-wrap: anywhere }
.graft a { color: #8cf }
.graft > a { position: absolute; right: 0; bottom: 0; padding: 0.5em; background: #000d;
             font: 14px system-ui, sans-serif }`;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function make(tag, properties) { return Object.assign(document.createElement(tag), properties); }

class Stage {
    /** @param {HTMLElement} parent */
    constructor(parent) {
        this.box = make('div', {className: 'graft'});
        this.canvas = make('canvas', {id: 'canvas', tabIndex: 0}); // SDL knows it by that id.
        this.size = '';
        this.progress = make('progress', {className: 'graft-progress', ariaLabel: 'Loading'});
        this.message = make('div', {className: 'graft-message'});
        this.message.setAttribute('role', 'alert');
        this.recording = make('a', {
            download: FAULT_RECORDING,
            textContent: 'Download a recording of the fault, for the makers of the game',
        });
        document.head.prepend(make('style', {textContent: STYLE})); // A page's own rules win.
        this.box.append(this.canvas, this.progress);
        parent.append(this.box);
    }

    /** SDL measures the canvas only when the whole window is resized. */
    followSize() {
        const size = [this.canvas.clientWidth, this.canvas.clientHeight, devicePixelRatio].join();
        if (size !== this.size) dispatchEvent(new Event('resize'));
        this.size = size;
    }

    /** @param {Uint8Array} bytes */
    offerRecording(bytes) {
        URL.revokeObjectURL(this.recording.href);
        this.recording.href = URL.createObjectURL(new Blob([bytes]));
        this.box.append(this.recording);
    }

    /**
     * @param {string} headline
     * @param {string} cause
     */
    show(headline, cause) {
        this.progress.remove();
        this.message.replaceChildren(make('p', {textContent: headline}));
        if (cause) this.message.append(make('pre', {textContent: cause}));
        if (this.recording.isConnected) this.message.append(this.recording);
        this.box.append(this.message);
    }

    offerRestart() {
        this.message.append(
            make('button', {textContent: 'Start again', onclick: () => location.reload()}));
    }
}
