// The parts of a map that reach the wasm as images: its tiles, its fog and its texts.

import type { WasmInstance } from "../../runtime/wasm-instance.js";
import { resizeMap, wantedTiles } from "../messages.js";
import { Fog, type FoggedMap } from "./fog/fog.js";
import type { Markers } from "./markers/markers.js";
import { Texts } from "./texts/texts.js";
import { TileLoader } from "./tiles/tile-loader.js";

export class Rasters {
  readonly tiles: TileLoader;
  readonly fog: Fog;
  #texts: Texts;
  #widget: FoggedMap;

  /** Both ask for a frame, and `changed` starts a new state too. */
  constructor(widget: FoggedMap, redraw: () => void, changed: () => void) {
    this.#widget = widget;
    this.tiles = new TileLoader(widget, redraw);
    this.fog = new Fog(widget, changed);
    this.#texts = new Texts(widget, redraw);
  }

  /** This must follow the map's other messages, since the fog lies over the bounds that they give it. */
  write(wasm: WasmInstance): void {
    this.tiles.write(wasm, this.#widget.id);
    this.fog.write(wasm);
  }

  /** Fetches and paints what this frame's view needs. An element draws its own attribution. */
  prepare(wasm: WasmInstance, markers: Markers, drawsAttribution: boolean): void {
    const { id, options, placement, clock } = this.#widget;
    const css = this.#widget.css.values;
    this.fog.copySoon();
    const [texts, attribution] = [
      markers.showsText ? markers.texts : undefined,
      drawsAttribution ? options.attribution : "",
    ];
    if (!css || !(options.tiles || texts || attribution || this.#texts.hasAttribution)) return;
    resizeMap(wasm.commands, id, placement);
    wasm.run(clock.latest);
    if (options.tiles) this.tiles.request(wantedTiles(wasm.commands, id));
    this.#texts.prepare(wasm, { markers: texts, attribution, css });
  }

  leave(wasm: WasmInstance): void {
    this.fog.leave(wasm);
    this.tiles.stop();
    this.#texts.release();
  }
}
