// Typing, through a field that cannot be seen, so that input methods, pasting and a phone's
// keyboard work.

class TextEntry {
    /**
     * @param {Stage} stage
     * @param {(name: string, ...values: (string|number)[]) => void} tell calls the player
     */
    constructor(stage, tell) {
        this.canvas = stage.canvas;
        this.wanted = false;
        const field = this.field =
            make('textarea', {autocapitalize: 'off', spellcheck: false, tabIndex: -1});
        stage.box.append(field);
        const commit = () => {
            if (field.value) tell('window_push_text', field.value);
            field.value = '';
        };
        field.addEventListener('input', event => {
            if (!(/** @type {InputEvent} */ (event).isComposing)) commit();
        });
        field.addEventListener('compositionupdate',
                               ({data}) => tell('window_push_composition', data, [...data].length));
        field.addEventListener('compositionend', () => {
            tell('window_push_composition', '', 0);
            commit();
        });
    }

    focus() { (this.wanted ? this.field : this.canvas).focus({preventScroll: true}); }

    /** @param {boolean} on */
    want(on) {
        this.wanted = on;
        this.field.value = '';
        this.focus();
    }

    /** @type {(x: number, y: number, width: number, height: number) => void} */
    place(x, y, width, height) {
        Object.assign(this.field.style,
                      {left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px`});
    }

    /** @param {string} text */
    copy(text) { navigator.clipboard?.writeText(text).catch(error => console.warn(error)); }
}
