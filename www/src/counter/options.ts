// The kinds of option that only a counter has.

import { type Amount, type Decimal, toDecimal } from "../text/number/amount.js";
import { numeric, type Option, text } from "../widget/options.js";
import { type Group, parseGroups } from "./radix.js";
import { parseSymbols } from "./symbols.js";

export function amount(): Option<Decimal | null, Amount | null, Amount> {
  return { type: "number | bigint | string", initial: null, echoes: true, parse: toDecimal };
}

type Symbols = string | readonly string[];

export function symbols(): Option<string[] | null, Symbols | null, Symbols> {
  return { type: "string", initial: null, echoes: true, parse: parseSymbols };
}

type Groups = string | readonly number[];

export function groups(): Option<Group[] | null, Groups | null, Groups> {
  return {
    type: "string",
    initial: null,
    echoes: true,
    parse: (input, name) => parseGroups(text().parse(Array.isArray(input) ? input.join(":") : input, name), name),
  };
}

export function autoOrNumber(range: {
  min?: number;
  max?: number;
}): Option<number | "auto", number | "auto", number | string> {
  const number = numeric(null, range);
  return {
    type: 'number | "auto"',
    initial: "auto",
    parse: (input, name) =>
      typeof input === "string" && /^\s*auto\s*$/i.test(input) ? "auto" : (number.parse(input, name) ?? "auto"),
  };
}
