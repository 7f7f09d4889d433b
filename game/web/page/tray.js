/** The tray: the view's drawing, in the parts that the host has cut, under real buttons. */

import { onArrival } from "./art.js";
import { byId, canvas, make, onceAFrame, wiped } from "./dom.js";
import { HOLD } from "./gestures.js";
import { paint } from "./paint.js";

// Drawings stray a little beyond their parts.
const ABOVE = 12;
const BESIDE = 5;
// The tray does not shrink by less than this, so that the board seldom shifts.
const STEADY = 70;

export class Tray {
  /** The id of the control that the guest is pointing at. @type {string | null} */
  pointed = null;
  /** @type {import("./types.js").Frame | null} */
  #frame = null;
  /** @type {Map<string, HTMLElement>} */
  #elements = new Map();
  #room = byId("tray-room");
  #height = 0;
  #redraw = onceAFrame(() => this.#draw());

  /** @param {import("./types.js").Send} send */
  constructor(send) {
    this.send = send;
    onArrival.push(this.#redraw);
  }

  get width() {
    return Math.max(200, Math.min(4000, this.#room.clientWidth));
  }

  /**
   * @param {import("./types.js").Frame} frame
   * @param {Partial<import("./types.js").Frame>} changes
   */
  show(frame, changes) {
    this.#frame = frame;
    if (changes.tray) {
      const { height } = frame.tray;
      if (height > this.#height || height < this.#height - STEADY) this.#height = height;
      this.#room.style.height = `${height}px`;
      this.#room.style.margin = `${(this.#height - height) / 2}px 0`;
    }
    if (changes.buttons) this.#place(frame.buttons);
    if (changes.tray || changes.layers?.tray) this.#redraw();
  }

  /** @param {string | null} id */
  point(id) {
    if (id === this.pointed) return;
    this.pointed = id;
    this.send("look");
  }

  /** @param {import("./types.js").Control[]} controls */
  #place(controls) {
    const old = this.#elements;
    this.#elements = new Map();
    for (const { id, label, box, live } of controls) {
      const key = `${live} ${id}`;
      const element = old.get(key) ?? this.#made(id, live);
      const [left, top, width, height] = box.map((value) => `${value}px`);
      Object.assign(element.style, { left, top, width, height });
      element.setAttribute("aria-label", label);
      this.#elements.set(key, element);
      old.delete(key);
    }
    for (const element of old.values()) {
      if (element.dataset.control === this.pointed) this.point(null);
      element.remove();
    }
    // Those that stay are not moved, which would take the focus or a finger from them.
    let next = byId("controls").firstChild;
    for (const element of this.#elements.values()) {
      if (element === next) next = element.nextSibling;
      else byId("controls").insertBefore(element, next);
    }
  }

  /**
   * A control that cannot be pressed still explains itself.
   * @param {string} id
   * @param {boolean} live
   */
  #made(id, live) {
    const element = live ? make("button") : make("span", { className: "explained", role: "img" });
    /** @type {{at: number, turn: number | undefined, touch: boolean} | null} */
    let press = null;
    element.dataset.control = id;
    element.onpointerenter = () => this.point(id);
    element.onpointerleave = element.onblur = () => this.pointed === id && this.point(null);
    element.onfocus = () => element.matches(":focus-visible") && this.point(id);
    element.oncontextmenu = (event) => event.preventDefault();
    element.onpointerdown = ({ timeStamp, pointerType }) => {
      press = { at: timeStamp, turn: this.#frame?.turn, touch: pointerType !== "mouse" };
    };
    element.onclick = ({ timeStamp, detail }) => {
      const by = detail ? press : null;
      if (!live || (by?.touch && timeStamp - by.at > HOLD)) return;
      this.send("control", { name: id, turn: by?.turn ?? this.#frame?.turn });
      if (by) element.blur();
    };
    return element;
  }

  #draw() {
    if (!this.#frame) return;
    const { tray, layers } = this.#frame;
    const picture = canvas("tray-picture");
    const [width, height] = [this.#room.clientWidth, tray.height + ABOVE];
    Object.assign(picture.style, { width: `${width}px`, height: `${height}px` });
    const context = wiped(picture, width, height);
    for (const [left, right, scale, x, y] of tray.parts) {
      context.save();
      context.translate(x, y + ABOVE);
      context.scale(scale, scale);
      context.translate(-left, 0);
      context.beginPath();
      context.rect(left - BESIDE, -1000, right - left + 2 * BESIDE, 2000);
      context.clip();
      paint(context, layers.tray, false);
      context.restore();
    }
  }
}
