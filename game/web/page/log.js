/** The log, grouped by turn. It asks the host for earlier steps as it is scrolled back. */

import { badge, byId, make } from "./dom.js";
import { say } from "./host.js";

/** @typedef {import("./types.js").Frame} Frame */
/** @typedef {import("./types.js").Line} Line */

// In pixels: how near its top it asks for more, and how near its foot it keeps to the latest.
const NEAR_TOP = 200;
const NEAR_FOOT = 30;

export class Log {
  /** The step before which it wants more. @type {number | null} */
  wanted = null;
  #element = byId("log");
  #first = 0;
  /** The lines of each step from the first on. @type {Line[][]} */
  #steps = [];
  #atFoot = true;

  /** @param {() => void} ask */
  constructor(ask) {
    const element = this.#element;
    this.ask = ask;
    element.onscroll = () => {
      this.#atFoot = element.scrollHeight - element.scrollTop - element.clientHeight < NEAR_FOOT;
      this.#askForMore();
    };
    new ResizeObserver(() => {
      if (this.#atFoot) element.scrollTop = element.scrollHeight;
      this.#askForMore();
    }).observe(element);
  }

  /**
   * @param {Frame} frame
   * @param {Partial<Frame>} changes
   */
  show(frame, changes) {
    if (!(changes.log || changes.earlier || changes.history || changes.seats)) return;
    const [first, steps] = frame.log;
    const kept = first - this.#first;
    if (changes.history || kept < 0 || kept > this.#steps.length) {
      this.#first = first;
      this.#steps = [...steps];
    } else {
      this.#steps.splice(kept, Infinity, ...steps);
    }
    const [from, earlier] = frame.earlier ?? [this.#first, []];
    const grewAbove = from < this.#first && from + earlier.length === this.#first;
    if (grewAbove) {
      this.#steps.unshift(...earlier);
      this.#first = from;
    }
    const element = this.#element;
    const [top, height] = [element.scrollTop, element.scrollHeight];
    element.replaceChildren(...turnsOf(this.#steps.flat(), frame.seats));
    if (this.#atFoot) element.scrollTop = element.scrollHeight;
    else element.scrollTop = top + (grewAbove ? element.scrollHeight - height : 0);
    this.#askForMore();
  }

  #askForMore() {
    const { clientHeight, scrollTop } = this.#element;
    const wanted = clientHeight > 0 && scrollTop < NEAR_TOP && this.#first ? this.#first : null;
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    this.ask();
  }
}

/**
 * @param {Line[]} lines
 * @param {import("./types.js").Seat[]} seats
 */
function turnsOf(lines, seats) {
  /** @type {HTMLElement[]} */
  const turns = [];
  for (const [at, [round, index, text, cause]] of lines.entries()) {
    if (at === 0 || lines[at - 1][0] !== round || lines[at - 1][1] !== index) {
      const seat = index === null ? null : seats[index];
      const number = make("span", { className: "round" }, say("round").replace("#", `${round}`));
      const who = seat ? [badge(seat, 64), make("b", {}, seat.name)] : [];
      const turn = make("li", {}, make("h3", {}, ...who, number));
      if (seat) turn.style.setProperty("--turn", seat.colour);
      turns.push(turn);
    }
    turns[turns.length - 1].append(
      make("p", {}, text, ...(cause ? [make("small", {}, cause)] : [])),
    );
  }
  return turns;
}
