// What an element and a handle have in common: each is a thin wrapper round a widget.

import type { Kind } from "./kind.js";
import type { Widget } from "./widget.js";

/** Registered, since an adapter may come from another bundle. */
export const widgetKey: unique symbol = Symbol.for("hudlet.widget");

interface Wrapper {
  readonly [widgetKey]: Widget;
}

export function defineAccessor<Self>(
  prototype: Self,
  name: string,
  get: (self: Self) => unknown,
  set?: (self: Self, input: unknown) => void,
): void {
  const descriptor: PropertyDescriptor & ThisType<Self> = {
    configurable: true,
    enumerable: true,
    get() {
      return get(this);
    },
  };
  if (set) {
    descriptor.set = function (this: Self, input: unknown) {
      set(this, input);
    };
  }
  Object.defineProperty(prototype, name, descriptor);
}

function descriptorOf(prototype: object, name: string): PropertyDescriptor {
  return Object.getOwnPropertyDescriptor(prototype, name) ?? descriptorOf(Object.getPrototypeOf(prototype), name);
}

/** Gives a wrapper's class `settled`, a property for each option, and the widget's public members. */
export function forwardToWidget<Self extends Wrapper>(
  prototype: Self,
  kind: Kind,
  setOption = (self: Self, name: string, input: unknown) => self[widgetKey].set(name, input),
): void {
  defineAccessor(prototype, "settled", (self) => self[widgetKey].settled);
  for (const name in kind.options) {
    defineAccessor(
      prototype,
      name,
      (self) => self[widgetKey].get(name),
      (self, input) => setOption(self, name, input),
    );
  }
  forwardMembers(prototype, kind.widget.prototype, kind.members, (self) => self[widgetKey]);
}

/** Gives a class these methods and accessors of an inner class. `innerOf` finds the object that a call is passed to. */
export function forwardMembers<Self>(
  prototype: Self,
  innerPrototype: object,
  names: readonly string[],
  innerOf: (self: Self) => unknown,
): void {
  for (const name of names) {
    const { value: method, get, set } = descriptorOf(innerPrototype, name);
    if (get) {
      defineAccessor(
        prototype,
        name,
        (self) => get.call(innerOf(self)),
        set && ((self, input) => set.call(innerOf(self), input)),
      );
    } else {
      const value = function (this: Self, ...parameters: unknown[]): unknown {
        return method.apply(innerOf(this), parameters);
      };
      Object.defineProperty(prototype, name, { configurable: true, writable: true, value });
    }
  }
}
