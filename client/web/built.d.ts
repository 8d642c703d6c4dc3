// What the bundler provides: see tools/bundle/client.js.

declare module 'built:game.mjs' {
  export interface Game {
    _malloc(size: number): number;
    _free(address: number): void;
    _app_update(eventJson: number, nowMs: number): void;
    _app_move_pointer(id: number, x: number, y: number, nowMs: number): void;
    _app_ms_until_frame(nowMs: number): number;
    _app_render(nowMs: number): void;
    lengthBytesUTF8(text: string): number;
    stringToUTF8(text: string, address: number, size: number): void;
  }
  export default function createGame(options: {
    bridge: object;
    locateFile(): string;
  }): Promise<Game>;
}

declare module 'built:game.wasm' {
  const address: string;
  export default address;
}

declare module 'built:places.js' {
  /** Of a script like game.mjs, for the module that plays every place. */
  const address: string;
  export default address;
}

declare module 'built:places.css' {
  const address: string;
  export default address;
}

declare module 'built:places.wasm' {
  const address: string;
  export default address;
}

declare module 'built:painter.js' {
  /** Of painting/thread.js, bundled on its own. */
  const address: string;
  export default address;
}

declare module 'built:art' {
  /** The address of the sheet with the files of data/art/ itself. */
  export const firstSheet: string;
  /** The address of the sheet for each folder in data/art/, by the folder's name. */
  export const laterSheets: Record<string, string>;
}
