// Full screen, which a browser grants only just after a click or a key.

class FullScreen {
    /**
     * @param {HTMLElement} box
     * @param {(line: string) => void} log
     */
    constructor(box, log) {
        this.box = box;
        this.log = log;
        this.wanted = false;
        this.asking = false;
        box.addEventListener('fullscreenchange', () => {
            this.wanted = document.fullscreenElement === box; // Escape leaves it.
        });
    }

    isFull() { return this.wanted; }

    /** @param {boolean} on */
    setFull(on) {
        this.wanted = on;
        if (on)
            this.ask();
        else if (document.fullscreenElement === this.box)
            document.exitFullscreen();
    }

    /** Again after each click or key, for a setting that was on from the start. */
    async ask() {
        if (!this.wanted || this.asking || document.fullscreenElement === this.box ||
            Reflect.get(navigator, 'userActivation')?.isActive === false)
            return;
        this.asking = true;
        try {
            await this.box.requestFullscreen();
        } catch (error) {
            this.wanted = false;
            this.log(`graft: cannot switch full screen: ${error}`);
        }
        this.asking = false;
    }
}
