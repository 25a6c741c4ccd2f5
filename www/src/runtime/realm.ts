// A widget may be moved to another window's document, which has its own classes, observers and pixel ratio.

export type View = Window & typeof globalThis;

/** A worker has canvases and fonts, but no DOM and no CSS. */
export const isWorker: boolean = "WorkerGlobalScope" in globalThis;

/** What a server does for itself, where a page or a worker asks the browser. */
export interface Server {
  /** The colour that stands for that of the surrounding text. */
  textColor: string;
  supportsCss(property: string, value: string): boolean;
  parseColor(css: string): number | undefined;
  parseFont(css: string): Record<string, string> | undefined;
  /** The context can only measure text. */
  createTextContext(): CanvasRenderingContext2D;
}

/** There is one only in the bundle of `hudlet/server`. */
export let server: Server | undefined;
/** True in a worker and on a server. */
export let lacksDom = isWorker;

export function becomeServer(standIn: Server): void {
  [server, lacksDom] = [standIn, true];
}

/** An image that has a size and no pixels, which is all that a server needs. */
export function hollowImage(width: number, height: number): ImageData {
  return { width, height, data: new Uint8ClampedArray(), colorSpace: "srgb" } as ImageData;
}

export function viewOf(node: Node): View {
  return (node.ownerDocument ?? (node as Document)).defaultView ?? window;
}

export function isElement(node: EventTarget | null): node is Element {
  return (node as Node | null)?.nodeType === 1;
}

export function isShadowRoot(node: EventTarget | null): node is ShadowRoot {
  return (node as Node | null)?.nodeType === 11 && "host" in (node as Node);
}

type Globals = typeof globalThis;
type Instance<Name extends keyof Globals> = Globals[Name] extends { prototype: infer Prototype } ? Prototype : never;

/** As `instanceof`, for the class of that name in any window. The class needn't exist in this one. */
export function isInstance<Name extends keyof Globals>(input: unknown, name: Name): input is Instance<Name> {
  if (typeof input !== "object" || input === null) return false;
  for (let at = Object.getPrototypeOf(input); at; at = Object.getPrototypeOf(at)) {
    if (at.constructor?.name === name) return true;
  }
  return false;
}

/** Makes something once for each document. */
export function perDocument<Value>(make: (document: Document) => Value): (document: Document) => Value {
  const made = new WeakMap<Document, Value>();
  return (document) => {
    if (!made.has(document)) made.set(document, make(document));
    return made.get(document) as Value;
  };
}

/** Whether a widget's CSS can be resolved. If not, as in jsdom or an old browser, nothing is measured or drawn. */
export function canResolveCss(): boolean {
  return typeof globalThis.CSS?.registerProperty === "function";
}

/** As `CSS.supports`. Where there is no `CSS` object, as in a worker, every value is accepted. */
export function supportsCss(property: string, value: string): boolean {
  return server?.supportsCss(property, value) ?? globalThis.CSS?.supports?.(property, value) ?? true;
}
