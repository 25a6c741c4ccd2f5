// What can be set on each widget: whatever the package's manifest lists, and a few things about the page around it.

import { fetchJson } from "../shell/data.js";

export interface Field {
  name: string;
  description: string;
  /** How a value reaches the element. A property's is JSON. */
  route: "attribute" | "property" | "style" | "content" | "markers";
  type: "text" | "flag" | "list" | "color";
  /** The default, as text. */
  initial: string;
  /** The only values that it takes, beside the default. */
  choices?: string[] | undefined;
  isUrl?: boolean;
  /** True if the preview inherits `initial` from this page, so that the code has to spell it out. */
  isInherited?: boolean;
}

interface Entry {
  name: string;
  description: string;
  kind?: string;
  attribute?: string;
  readonly?: boolean;
  type?: { text: string };
  syntax?: string;
  default?: string;
}

interface Manifest {
  modules: { declarations: { tagName: string; members: Entry[]; cssProperties?: Entry[] }[] }[];
}

/** Images are chosen from the site's own, so that no link can make the page fetch from elsewhere. */
const IMAGES: Record<string, string[]> = {
  mask: ["media/hexagon.svg", "media/heart.svg", "media/cloud.svg"],
  "needle-image": ["media/needle.svg"],
  atlas: ["media/plane.svg", "media/arrow.svg", "media/diamond.svg"],
  background: ["data/world.svg", "data/states.svg"],
  strip: ["media/pips.svg"],
  "blur-strip": ["media/pips.svg"],
  overlay: ["media/glass.svg"],
};

/** These take any URL that is typed, but none from a link. */
const URLS = ["src", "tiles"];

/** Flags that also take a list. */
const LISTS = ["tick-labels"];

const plain = (route: Field["route"], name: string, description: string, initial = ""): Field => ({
  route,
  name,
  description,
  initial,
  type: "text",
});

const inherited = (name: string, description: string, initial: string): Field => ({
  ...plain("style", name, description, initial),
  isInherited: true,
});

const FONT = inherited("font-family", "Any font that your page has.", "Geist, system-ui, sans-serif");

const SURROUNDINGS = {
  ring: [
    plain("content", "content", "Text in the middle. A percentage keeps up with the value here."),
    plain("style", "width", "The ring's size comes from CSS.", "96px"),
    plain("style", "font-size", "The size of the text in the middle."),
    plain("style", "font-weight", "The weight of that text, and of the readout."),
    FONT,
  ],
  bar: [
    plain("content", "content", "Text in the middle. A percentage keeps up with the value here."),
    plain("style", "width", "The bar's size comes from CSS. By default it is 160px long."),
    plain("style", "height", "By default the track is 12px across, and a scale adds to that."),
    plain("style", "font-size", "The size of the text in the middle."),
    plain("style", "font-weight", "The weight of that text, and of the readout."),
    FONT,
  ],
  counter: [
    plain("style", "font-size", "A counter is sized by its font."),
    plain("style", "font-weight", "The wheels use the element's own font."),
    FONT,
    inherited("line-height", "The height of the wheels, as a multiple of the font's size.", "1.55"),
  ],
  sparkline: [
    plain("style", "width", "The sparkline's size comes from CSS.", "120px"),
    plain("style", "height", "The readout grows with the height.", "32px"),
    plain("style", "font-weight", "The weight of the readout."),
    FONT,
  ],
  minimap: [
    {
      ...plain("markers", "markers", "A sample batch for `setMarkers`."),
      choices: ["flights", "earthquakes", "airports"],
    },
    plain("style", "width", "The map's size comes from CSS.", "256px"),
    plain("style", "aspect-ratio", "Its width over its height.", "1"),
    FONT,
  ],
} satisfies Record<string, Field[]>;

export type WidgetName = keyof typeof SURROUNDINGS;

export const isWidget = (name: string): name is WidgetName => Object.hasOwn(SURROUNDINGS, name);

function optionField({ name, attribute, description, type, default: initial }: Entry): Field {
  const union = type?.text ?? "";
  const words = /^"[\w-]+"( \| "[\w-]+")+$/.test(union) ? union.match(/[\w-]+/g) : undefined;
  const isUrl = union === "ImageSource" || URLS.includes(name);
  return {
    name: attribute ?? name,
    description,
    route: attribute ? "attribute" : "property",
    type: LISTS.includes(attribute ?? name) ? "list" : union === "boolean" ? "flag" : "text",
    initial: initial?.replaceAll('"', "") ?? "",
    isUrl,
    choices: union === "ImageSource" ? (IMAGES[attribute ?? name] ?? []) : (words ?? undefined),
  };
}

function lookField({ name, description, syntax, default: initial }: Entry): Field {
  return { ...plain("style", name, description, initial), type: syntax === "<color>" ? "color" : "text" };
}

export async function loadFields(): Promise<(widget: WidgetName) => Field[]> {
  const { modules } = await fetchJson<Manifest>("pkg/custom-elements.json");
  return (widget) => {
    const element = modules.flatMap((each) => each.declarations).find(({ tagName }) => tagName === `hud-${widget}`);
    const options = element?.members.filter((member) => member.kind === "field" && !member.readonly) ?? [];
    return [...options.map(optionField), ...(element?.cssProperties ?? []).map(lookField), ...SURROUNDINGS[widget]];
  };
}
