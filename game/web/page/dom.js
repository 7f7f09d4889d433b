/** Small ways to build the page. Text from the host is only ever set as text. */

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`no element #${id}`);
  return found;
}

/** @param {string} id */
export const button = (id) => /** @type {HTMLButtonElement} */ (byId(id));
/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (byId(id));
/** @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));
/** @param {string} id */
export const canvas = (id) => /** @type {HTMLCanvasElement} */ (byId(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties).append(...children);
  return element;
}

/**
 * Show some words, or with none hide their element.
 * @param {string} id
 * @param {string | null | undefined} words
 */
export function show(id, words) {
  Object.assign(byId(id), { hidden: !words, textContent: words ?? "" });
}

/** @param {string} name */
export const picture = (name, size = 128) => make("img", { src: `art/${name}/${size}`, alt: "" });

/** @param {import("./types.js").Seat} seat */
export function badge(seat, size = 128) {
  return make("span", { className: "badge" }, ...seat.badge.map((name) => picture(name, size)));
}

/**
 * @param {import("./types.js").Seat} seat
 * @param {string} words
 * @param {Node[]} more
 */
export function seatRow(seat, words, ...more) {
  const who = make(
    "span",
    { className: "who" },
    make("b", {}, seat.name),
    make("small", {}, words),
  );
  return make("li", {}, badge(seat), who, ...more);
}

/**
 * Whichever of ink and white reads better on a colour.
 * @param {string} colour
 */
export function inkOn(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return 0.299 * red + 0.587 * green + 0.114 * blue > 165 ? "#3b2f2a" : "#fffdf6";
}

/**
 * Wipe a canvas, and make it sharp at this size in CSS pixels.
 * @param {HTMLCanvasElement} target
 * @param {number} width
 * @param {number} height
 */
export function wiped(target, width, height) {
  const density = Math.min(3, devicePixelRatio);
  const [across, down] = [Math.round(width * density), Math.round(height * density)];
  if (target.width !== across || target.height !== down) {
    Object.assign(target, { width: across, height: down });
  }
  const context = /** @type {CanvasRenderingContext2D} */ (target.getContext("2d"));
  context.setTransform(density, 0, 0, density, 0, 0);
  context.clearRect(0, 0, width + 1, height + 1);
  return context;
}

/**
 * Runs `draw` once before the next frame, however often it is asked for.
 * @param {() => void} draw
 */
export function onceAFrame(draw) {
  let asked = false;
  return () => {
    if (asked) return;
    asked = true;
    requestAnimationFrame(() => {
      asked = false;
      draw();
    });
  };
}
