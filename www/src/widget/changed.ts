/** Bits for what has yet to be sent to the wasm. Each kind of widget numbers its own from `Changed.first`. */
export const Changed = { placement: 1, scene: 2, css: 4, first: 8, everything: -1 } as const;
