import { Changed } from "./drawable.js";
import { watchInView } from "./in-view.js";
import { checkOptions, describe } from "./options.js";
import type { WidgetCssTable, WidgetOptionTable } from "./schema.js";
import type { ValueMembers, valueCssProperties, valueOptions } from "./value-api.js";
import { Widget } from "./widget.js";

/** A longer timeout fires at once. */
const LONGEST_TIMEOUT = 2 ** 31 - 1;

/** What is dimmed while the DOM shows a stale widget. */
export const staleStyles = (opacity: number): string => `:host(:state(stale)) .box:not(.drawn){opacity:${opacity}}`;

/** A widget that shows one value, which may count up when it is first seen, and go stale. */
export abstract class ValueWidget<
    Options extends WidgetOptionTable & typeof valueOptions,
    Css extends WidgetCssTable & typeof valueCssProperties,
  >
  extends Widget<Options, Css>
  implements ValueMembers
{
  /** Whether its first value has been shown, or has set off. */
  protected hasEntered = false;
  #isInView = false;
  #stopWatchingView: (() => void) | undefined;
  #staleAfter = 0;
  #writtenAt = 0;
  /** On a caller's clock, a write counts from the next `render`. */
  #awaitsRender = false;
  #isStale = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The unknown option that was last reported, so that a feed doesn't flood the console. */
  #unknownOption: string | undefined;

  /** Reads the `ChangeOptions` that `setProgress` and its like take last. */
  protected shouldAnimate(options: unknown): boolean {
    if (options == null) return true;
    const given = checkOptions(options, "options", "{ animate: false }");
    const unknown = Object.keys(given).find((key) => key !== "animate");
    if (unknown && unknown !== this.#unknownOption)
      this.report(new RangeError(`options has no ${describe(unknown)}: it takes animate`));
    this.#unknownOption = unknown;
    return Boolean(given.animate ?? true);
  }

  get stale(): boolean {
    // A hidden page's timers are late.
    this.#catchUp();
    return this.#isStale;
  }

  override clockMoved(): void {
    if (this.#awaitsRender) this.#writtenAt = this.runtime.page.now();
    this.#awaitsRender = false;
    this.#catchUp();
  }

  #catchUp(): void {
    if (this.#timer !== undefined && this.#timeLeft <= 0) this.#watchStaleness();
  }

  override store(name: string, value: unknown, input: unknown): void {
    if (name === "itemKey" && value !== this.options.itemKey) this.wasSeen = false;
    super.store(name, value, input);
    if (name !== "staleAfter" || value === this.#staleAfter) return;
    if (this.#staleAfter === 0) this.#stamp();
    this.#staleAfter = value as number;
    this.#watchStaleness();
  }

  override leaveWasm(): void {
    super.leaveWasm();
    this.#stopWatchingView?.();
    this.#stopWatchingView = undefined;
  }

  /** For every write of the value, the same one too. A feed only notes the time, and the one timer catches up. */
  protected noteWrite(): void {
    if (this.#staleAfter === 0) return;
    this.#stamp();
    if (this.#isStale) this.#watchStaleness();
  }

  #stamp(): void {
    this.#writtenAt = this.runtime.page.now();
    this.#awaitsRender = this.runtime.isManual;
  }

  /** While it has not entered: whether to show `from` for now, to set off from it, or to show the value. */
  protected entrance(hasFrom: boolean): "wait" | "start" | undefined {
    const countsUp = hasFrom && !this.preferences.reducedMotion && !this.runtime.isPrinting;
    if (countsUp && !(this.#isInView || this.host.isOffPage)) {
      this.#stopWatchingView ??= watchInView(this.host.element, () => {
        this.#isInView = true;
        this.invalidate(Changed.css);
      });
      return "wait";
    }
    this.#stopWatchingView?.();
    this.#stopWatchingView = undefined;
    this.hasEntered = true;
    this.wasSeen ||= countsUp;
    return countsUp ? "start" : undefined;
  }

  /** For `aria-description`. */
  protected get staleDescription(): string | null {
    return this.#isStale ? "Stale" : null;
  }

  get #timeLeft(): number {
    return this.#staleAfter > 0 ? this.#writtenAt + this.#staleAfter - this.runtime.page.now() : Infinity;
  }

  #watchStaleness(): void {
    const left = this.#timeLeft;
    clearTimeout(this.#timer);
    this.#timer = left > 0 && left < Infinity ? ValueWidget.#wake(new WeakRef(this), left) : undefined;
    if (left <= 0 === this.#isStale) return;
    this.#isStale = left <= 0;
    this.host.setState("stale", this.#isStale);
    this.invalidate(Changed.css);
    if (this.isMounted) this.syncDom();
  }

  /** The timer mustn't keep a removed widget alive. */
  static #wake(widget: WeakRef<object>, delay: number): ReturnType<typeof setTimeout> {
    return setTimeout(
      () => {
        const alive = widget.deref();
        if (alive && #isStale in alive) alive.#watchStaleness();
      },
      Math.min(delay, LONGEST_TIMEOUT),
    );
  }
}
