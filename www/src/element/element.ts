import { kebabCase } from "../css/properties.js";
import { viewOf } from "../runtime/realm.js";
import type { Runtime } from "../runtime/runtime.js";
import type { ElementClass } from "../widget/api.js";
import { ARIA_ATTRIBUTES } from "../widget/aria.js";
import type { Kind } from "../widget/kind.js";
import { parseOption } from "../widget/options.js";
import { sizeOf, snapshot } from "../widget/snapshot.js";
import type { Widget } from "../widget/widget.js";
import { forwardToWidget, widgetKey } from "../widget/wrapper.js";
import { ElementHost } from "./element-host.js";
import { attributesToList } from "./hydration.js";

/** A server has no `HTMLElement`, but must be able to import us. */
export const BaseElement = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

/** Defines a tag, unless another copy of Hudlet has done so. Returns the class that the tag has. */
export function define<Instance>(tag: string, element: CustomElementConstructor): ElementClass<Instance> {
  const registry = globalThis.customElements;
  if (registry && !registry.get(tag)) registry.define(tag, element);
  return (registry?.get(tag) ?? element) as ElementClass<Instance>;
}

export function defineElement<Instance>(runtime: Runtime, kind: Kind): ElementClass<Instance> {
  const { tag, options, members } = kind;
  const byAttribute = new Map<string, string>();
  for (const [name, option] of Object.entries(options)) {
    // Frameworks pass either spelling to `removeAttribute`, which lower-cases it.
    byAttribute.set(name.toLowerCase(), name);
    if (!option.propertyOnly) byAttribute.set(kebabCase(name), name);
  }
  // A server that renders `startAngle` as an attribute gives `startangle`, so that is read too.
  const attributes = [...byAttribute]
    .filter(([, name]) => !options[name]?.propertyOnly)
    .map(([attribute]) => attribute);

  class WidgetElement extends BaseElement {
    static observedAttributes = [...attributes, ...ARIA_ATTRIBUTES, "class", "style"];
    readonly [widgetKey]: Widget;
    #host: ElementHost;
    /** The options that have just refused a 0, and have yet to report it. */
    #refusedZeros: Set<string> | undefined;

    static {
      forwardToWidget(WidgetElement.prototype, kind, (self, name, input) => self.#set(name, input));
    }

    constructor() {
      super();
      this.#host = new ElementHost(runtime, this, kind);
      this[widgetKey] = this.#host.widget;
    }

    connectedCallback(): void {
      // Properties that were set before the element was defined hide its accessors. They are newer
      // than its attributes, which have been seen by now.
      const own = this as Record<string, unknown>;
      for (const name of Object.keys(own)) {
        if (!(name in options || members.includes(name))) continue;
        const value = own[name];
        delete own[name];
        Reflect.set(this, name, value);
      }
      this.#host.connect();
    }

    disconnectedCallback(): void {
      this.#host.disconnect();
    }

    adoptedCallback(): void {
      this.#host.adopted();
    }

    attributeChangedCallback(attribute: string, _old: string | null, value: string | null): void {
      const name = byAttribute.get(attribute);
      if (name) this[widgetKey].set(name, value);
      else if (ARIA_ATTRIBUTES.includes(attribute)) this.#host.ariaChanged();
      // The probe reports a new `class` or `style` a frame late, so a value set with it would use the old duration.
      else this[widgetKey].restyle();
    }

    override get attributes(): NamedNodeMap {
      return attributesToList(this, super.attributes, (name) => this.#host.aria().wrote(name));
    }

    toBlob(options: unknown): Promise<Blob> {
      const { widget, box } = this.#host;
      return snapshot(runtime, options, [widget], () => {
        const size = sizeOf(box);
        return { ...size, scale: viewOf(box).devicePixelRatio, placementOf: () => ({ x: 0, y: 0, ...size }) };
      });
    }

    // Vue unsets a number by writing 0 to the property, then removing an attribute that isn't there.
    #set(name: string, input: unknown): void {
      const [widget, option] = [this[widgetKey], options[name]];
      try {
        if (input === 0 && option) parseOption(option, input, name);
      } catch (error) {
        this.#refusedZeros ??= new Set();
        this.#refusedZeros.add(name);
        queueMicrotask(() => this.#refusedZeros?.delete(name) && widget.report(error));
        widget.set(name, null);
        return;
      }
      widget.set(name, input);
    }

    override removeAttribute(attribute: string): void {
      const name = byAttribute.get(String(attribute).toLowerCase());
      if (name) this.#refusedZeros?.delete(name);
      if (name && !this.hasAttribute(attribute)) this[widgetKey].set(name, null);
      super.removeAttribute(attribute);
    }
  }

  return define(tag, WidgetElement);
}
