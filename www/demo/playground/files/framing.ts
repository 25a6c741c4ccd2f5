import { changed, type MarkerFile, type Settings } from "../design.js";
import { FONT, WORLD } from "../presets.js";

/** In degrees. Over a smaller region than this, the world map is too coarse to be of use. */
const REGION = 40;
const BLANK_MAP = { ...FONT, interactive: "true", width: "640px", "aspect-ratio": "16 / 9" };
/** These settings belong to the markers that were shown before, or could hide one of the file's. */
const CLEARED = [
  ...["markers", "src", "view", "glide", "bounds", "background"],
  ...["shape", "mask", "fade", "fog", "min-zoom", "confine"],
];

/** A map's settings, changed so that it shows all of a file's markers. With no bounds, a map fits them itself. */
export function framed(settings: Settings | undefined, { name, markers, mapping: { system } }: MarkerFile): Settings {
  const range = (axis: "x" | "y") =>
    markers.reduce<[number, number]>(
      ([least, most], marker) => [Math.min(least, Number(marker[axis])), Math.max(most, Number(marker[axis]))],
      [Infinity, -Infinity],
    );
  const [[west, east], [south, north]] = [range("x"), range("y")];
  const isGeo = system === "degrees" || system === "mercator";
  const [, worldSouth = 0, , worldNorth = 0] = WORLD.bounds.split(" ").map(Number);
  const suitsWorld = isGeo && Math.max(east - west, north - south) > REGION && south > worldSouth && north < worldNorth;
  return changed(settings ?? BLANK_MAP, {
    ...Object.fromEntries(CLEARED.map((setting) => [setting, ""])),
    label: name,
    geo: isGeo ? "true" : "",
    "y-up": system === "up" ? "true" : "",
    "--hud-color": settings?.["--hud-color"] ?? "#2f9bff",
    ...(suitsWorld && WORLD),
  });
}
