/** Fingers and the mouse on the board. The view is offered each press; what it leaves pans. */

/** @typedef {import("./types.js").Point} Point */

const SLACK = 8;
const WHEEL_STEP = 1.2;
/** A finger that rests this long is previewing, not choosing. */
export const HOLD = 500;

export class Gestures {
  /** Where on the board the guest is pointing. @type {Point | null} */
  pointer = null;
  /** @type {Map<number, Point>} */
  #fingers = new Map();
  /**
   * `held` is unknown until the host has said whether the view takes the press.
   * @type {{name: string, from: Point, last: Point, at: number, held?: boolean, moved: boolean, turn: number} | null}
   */
  #press = null;
  #presses = 0;

  /**
   * @param {import("./board.js").Board} board
   * @param {import("./types.js").Send} send
   * @param {import("./types.js").Send} sendSoon Only the latest of a burst matters.
   */
  constructor(board, send, sendSoon) {
    this.board = board;
    this.send = send;
    this.sendSoon = sendSoon;
    const { element } = board;
    element.onpointerdown = (event) => this.#down(event);
    element.onpointermove = (event) => this.#move(event);
    element.onpointerup = element.onpointercancel = (event) => this.#up(event);
    element.onpointerleave = () => this.#press || this.#point(null);
    element.oncontextmenu = (event) => event.preventDefault();
    // A quick pull would else count as a fling, and the browser would swallow the next tap.
    element.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    element.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  /** @param {import("./types.js").Frame} frame */
  show({ drag, turn }) {
    const press = this.#press;
    if (!press || press.held === false) return;
    if (drag?.[0] === press.name) press.held = drag[1];
    else if (turn !== press.turn) press.held = false;
    if (press.held === false) this.board.finger = null;
  }

  /** @type {(event: MouseEvent) => Point} */
  #spot = (event) => {
    const { left, top } = this.board.element.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };

  /** @param {Point | null} spot */
  #point(spot) {
    if (!spot && !this.pointer) return;
    this.pointer = spot && this.board.camera.toBoard(spot);
    this.sendSoon("look");
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const { board } = this;
    if (!board.frame) return;
    if (event.button === 2) return this.send("key", { name: "escape" });
    const spot = this.#spot(event);
    board.element.setPointerCapture(event.pointerId);
    board.following = null;
    this.#fingers.set(event.pointerId, spot);
    if (this.#fingers.size > 1) return this.#cancel();
    const { acting, turn } = board.frame;
    const name = `${++this.#presses}`;
    const at = board.camera.toBoard(spot);
    this.pointer = at;
    const held = acting ? undefined : false;
    this.#press = { name, from: spot, last: spot, at: event.timeStamp, held, moved: false, turn };
    board.finger = acting ? { from: at, at } : null;
    this.send(acting ? "press" : "look", { name, at });
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const { board } = this;
    const spot = this.#spot(event);
    const press = this.#press;
    if (!this.#fingers.has(event.pointerId)) return this.#point(spot);
    const before = [...this.#fingers.values()];
    this.#fingers.set(event.pointerId, spot);
    if (!press) return this.#pinch(before, [...this.#fingers.values()]);
    press.moved ||= Math.hypot(spot[0] - press.from[0], spot[1] - press.from[1]) > SLACK;
    if (press.held !== false) {
      this.pointer = board.camera.toBoard(spot);
      if (board.finger) board.finger.at = this.pointer;
      this.sendSoon("drag", { name: press.name, at: this.pointer });
    } else if (press.moved) {
      board.camera.pan(spot[0] - press.last[0], spot[1] - press.last[1]);
      press.last = spot;
      board.free();
      this.#point(spot);
    }
    board.redraw();
  }

  /**
   * @param {Point[]} before
   * @param {Point[]} after
   */
  #pinch(before, after) {
    /** @type {(spots: Point[]) => [Point, number]} */
    const measure = ([one, other = one]) => [
      [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2],
      Math.hypot(one[0] - other[0], one[1] - other[1]) || 1,
    ];
    const [[from, narrow], [to, wide]] = [measure(before), measure(after)];
    this.board.camera.pan(to[0] - from[0], to[1] - from[1]);
    this.board.zoom(wide / narrow, to);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    if (!this.#fingers.delete(event.pointerId) || !press) return;
    if (event.type === "pointercancel") return this.#cancel();
    const touch = event.pointerType !== "mouse";
    const at = this.board.camera.toBoard(this.#spot(event));
    this.pointer = at;
    const tapped = !press.moved && !(touch && event.timeStamp - press.at > HOLD);
    const { name, turn } = press;
    if (tapped && this.board.frame?.animating && turn === this.board.frame.turn) this.send("skip");
    else this.send(tapped ? "click" : "release", { name, at, turn });
    this.#press = this.board.finger = null;
    if (touch) this.#point(null);
    this.board.redraw();
  }

  #cancel() {
    this.pointer = null;
    if (this.#press) this.send("cancel", { name: this.#press.name });
    this.#press = this.board.finger = null;
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const steps = Math.max(-2, Math.min(2, -event.deltaY / (event.deltaMode ? 3 : 100)));
    if (event.shiftKey) this.sendSoon("scroll", { steps: Math.sign(steps || -event.deltaX) });
    else this.board.zoom(WHEEL_STEP ** steps, this.#spot(event));
  }
}
