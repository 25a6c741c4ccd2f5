import { MAX_WHEELS } from "../../constants.js";
import { describe } from "../../widget/options.js";

/** What a counter shows: a number, or a bigint or a decimal string if a number isn't exact enough. */
export type Amount = number | bigint | string;

/** Exactly `units` ÷ 10^`scale`. The sign is separate, so that -0 keeps its sign. */
export interface Decimal {
  readonly negative: boolean;
  readonly units: bigint;
  readonly scale: number;
}

/** More digits than any finite number has on either side of its point. */
const MAX_FIGURES = 400;
const TOO_LARGE = 10n ** BigInt(MAX_FIGURES);
const DECIMAL = /^([-+−]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([-+]?\d+))?$/i;
const MISSING = /^(|NaN|[-+]?Infinity|null|undefined)$/;

export const tooManyWheels = (name: string) =>
  new RangeError(`${name} needs more than the limit of ${MAX_WHEELS} wheels`);

/** `null` is missing data. `name` is what an error calls the input. */
export function toDecimal(amount: unknown, name: string): Decimal | null {
  if (amount === null || amount === undefined) return null;
  if (typeof amount === "bigint") {
    const units = amount < 0n ? -amount : amount;
    if (units >= TOO_LARGE) throw tooManyWheels(name);
    return { negative: amount < 0n, units, scale: 0 };
  }
  if (typeof amount !== "number" && typeof amount !== "string") {
    throw new TypeError(`${name} must be a number, a bigint or a decimal string, not ${describe(amount)}`);
  }
  const text = Object.is(amount, -0) ? "-0" : String(amount).trim();
  if (MISSING.test(text)) return null;
  const [, sign, whole = "", fraction = "", exponent = "0"] = DECIMAL.exec(text) ?? [];
  if (sign === undefined) {
    const cause = text.includes(",")
      ? "a comma is ambiguous: use a point for decimals and nothing for thousands"
      : "it is not a number";
    throw new TypeError(`${name} is ${describe(text)}, and ${cause}`);
  }

  const negative = sign !== "" && sign !== "+";
  const figures = (whole + fraction).replace(/^0+/, "");
  const wholeFigures = figures.length - fraction.length + Number(exponent);
  if (figures === "" || wholeFigures <= -MAX_FIGURES) return { negative, units: 0n, scale: 0 };
  if (wholeFigures > MAX_FIGURES) throw tooManyWheels(name);
  const kept = figures.slice(0, wholeFigures + MAX_FIGURES).padEnd(wholeFigures, "0");
  return { negative, units: BigInt(kept), scale: kept.length - wholeFigures };
}

/** The nearest number. */
export const toNumber = ({ negative, units, scale }: Decimal): number =>
  Number(`${negative ? "-" : ""}${units}e-${scale}`);

export function isSameAmount(a: Decimal | null, b: Decimal | null): boolean {
  return a?.units === b?.units && a?.scale === b?.scale && a?.negative === b?.negative;
}

/** The amount's size counted in steps of 1 ÷ `perUnit`: the whole steps, and the share of one left over. */
export function inSteps({ units, scale }: Decimal, perUnit: bigint): [whole: bigint, rest: number] {
  const [scaled, divisor] = [units * perUnit, 10n ** BigInt(scale)];
  return [scaled / divisor, Number(((scaled % divisor) << 32n) / divisor) / 2 ** 32];
}

/** Divides `signed` by `modulus`. The remainder is never negative, and the quotient is wrapped to 32 bits. */
export function inLaps(signed: bigint, modulus: bigint): [rest: bigint, laps: number] {
  const rest = ((signed % modulus) + modulus) % modulus;
  return [rest, Number(BigInt.asIntN(32, (signed - rest) / modulus))];
}
