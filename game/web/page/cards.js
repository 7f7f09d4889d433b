/** The seats' cards and the log: beside the board on a desktop, behind a button on a phone. */

import { onArrival } from "./art.js";
import { button, byId, canvas, dialog, onceAFrame, show, wiped } from "./dom.js";
import { paint } from "./paint.js";

const EDGE = 4;
const wide = matchMedia("(min-aspect-ratio: 5/4), (min-width: 900px) and (min-height: 560px)");

export class Cards {
  /** @type {import("./types.js").Frame | null} */
  #frame = null;
  #redraw = onceAFrame(() => this.#draw());

  /**
   * @param {(id: string | null) => void} point
   * @param {() => void} onShown Called when they come into sight, or leave it.
   */
  constructor(point, onShown) {
    const cards = canvas("cards");
    onArrival.push(this.#redraw);
    wide.onchange = () => {
      dialog("seats").close();
      onShown();
    };
    button("show-seats").onclick = () => {
      byId("seats-room").append(byId("standing"));
      dialog("seats").showModal();
      onShown();
    };
    dialog("seats").onclose = () => {
      byId("side").append(byId("standing"));
      point(null);
      onShown();
    };
    cards.onpointerdown = cards.onpointermove = ({ offsetX, offsetY }) => {
      const [x, y] = [offsetX - EDGE, offsetY - EDGE];
      const spot = this.#frame?.spots?.find(
        ({ box }) => x >= box[0] && x <= box[0] + box[2] && y >= box[1] && y <= box[1] + box[3],
      );
      point(spot?.id ?? null);
    };
    cards.onpointerleave = ({ pointerType }) => pointerType === "mouse" && point(null);
  }

  get inSight() {
    return wide.matches || dialog("seats").open;
  }

  /**
   * @param {import("./types.js").Frame} frame
   * @param {Partial<import("./types.js").Frame>} changes
   */
  show(frame, changes) {
    this.#frame = frame;
    if (changes.layers?.cards || changes.cards) this.#redraw();
    if (changes.statuses || changes.seats || changes.order) {
      const told = frame.order.map((seat) => `${frame.seats[seat].name}: ${frame.statuses[seat]}`);
      canvas("cards").setAttribute("aria-label", told.join(". "));
    }
    if ("explanation" in changes)
      show("card-tip", dialog("seats").open ? frame.explanation?.join(". ") : null);
    if ("title" in changes) show("track", frame.title);
    if ("heading" in changes) show("heading", frame.heading);
  }

  #draw() {
    if (!this.#frame?.cards) return;
    const [width, height] = this.#frame.cards.map((side) => side + 2 * EDGE);
    Object.assign(canvas("cards").style, { width: `${width}px`, height: `${height}px` });
    const context = wiped(canvas("cards"), width, height);
    context.translate(EDGE, EDGE);
    paint(context, this.#frame.layers.cards, false);
  }
}
