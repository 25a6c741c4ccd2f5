import type { WasmInstance } from "../../../runtime/wasm-instance.js";
import { wantedTiles } from "../../messages.js";
import { MapChanged, type OptionName, type Part, type PartOwner } from "../../part.js";
import { TileLoader } from "./tile-loader.js";

/** Raster tiles. The wasm says which tiles each frame needs, and the loader fetches them. */
export class Tiles implements Part {
  #map: PartOwner;
  #loader: TileLoader;

  constructor(map: PartOwner) {
    this.#map = map;
    this.#loader = new TileLoader(map, () => map.invalidate(MapChanged.part));
  }

  optionChanged(name: OptionName): void {
    if (name === "tiles") this.#loader.setSource(this.#map.options.tiles);
  }

  willDraw(wasm: WasmInstance): void {
    const map = this.#map;
    if (!map.options.tiles || !map.css.values) return;
    map.prepareFrame(wasm);
    this.#loader.request(wantedTiles(wasm.commands, map.id));
  }

  willLeaveWasm(): void {
    this.#loader.stop();
  }
}
