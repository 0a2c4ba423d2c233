// What Emscripten provides, as far as the page and page_calls.js use it.

interface Files {
    mkdirTree(path: string): void;
    writeFile(path: string, bytes: Uint8Array|string): void;
    readFile(path: string): Uint8Array;
    analyzePath(path: string): {exists: boolean};
    rename(from: string, to: string): void;
    unlink(path: string): void;
    ErrnoError: new(errno: number) => Error;
}

/** What page_calls.js asks of the page. */
interface Page {
    describeTrap(thrown: unknown): {error: string, name: string};
    ending(status: number): Error;
    checkModule(bytes: Uint8Array, playerHas: (name: string) => boolean): string;
    keepFolder(folder: string, id: string, title: string): void;
    screen: FullScreen;
    text: TextEntry;
}

interface Player {
    FS: Files;
    SDL2?: {audioContext?: AudioContext};
    ctx?: WebGL2RenderingContext;
    page: Page;
    ccall(name: string, result: 'string', types: string[], values: unknown[]): string;
    ccall(name: string, result: 'number'|null, types: string[], values: unknown[]): number;
    stackRestore(top: number): void;
}

declare function GraftPlayer(settings: object): Promise<Player>;

declare const Module: Player;
declare const HEAPU8: Uint8Array;
declare const LibraryManager: {library: object};
declare function mergeInto(library: object, calls: object): void;
declare function mergeLibSymbols(symbols: object, library: string): void;
declare function resolveGlobalSymbol(name: string): unknown;
declare function stackSave(): number;
declare function stackRestore(top: number): void;
declare function UTF8ToString(text: number): string;
declare function stringToUTF8(text: string, into: number, size: number): void;
