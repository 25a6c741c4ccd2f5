import { MAX_PINGS, NO_COLOR, PING_DURATION } from "../../../constants.js";
import { isBlank, parseNumber } from "../../../widget/options.js";
import { addPing } from "../../messages.js";
import { MapChanged, type MemberNames, type Part, type PartOwner } from "../../part.js";

/** Ripples that spread from a place. */
export class Pings implements Part {
  static members: MemberNames = ["ping"];
  #map: PartOwner;
  #count = 0;

  constructor(map: PartOwner) {
    this.#map = map;
  }

  ping(x: unknown, y: unknown, options: unknown): void {
    const { parsers, calls } = this.#map;
    const place = { x: parseNumber(x, "x"), y: parseNumber(y, "y") };
    const given = this.#map.checkKeys(options, "options", ["color"]).color;
    parsers.resolvedColors.clear();
    const color = isBlank(given) ? NO_COLOR : parsers.parse.color(given);
    if (Number.isNaN(place.x + place.y)) return;
    const end = performance.now() + PING_DURATION;
    // The wasm shows only the newest pings, so only that many need to wait.
    calls.add(`ping ${this.#count++ % MAX_PINGS}`, ({ commands }, id) => {
      if (performance.now() < end) addPing(commands, id, { ...place, color: color === NO_COLOR ? undefined : color });
    });
    this.#map.changed(MapChanged.part);
  }
}
