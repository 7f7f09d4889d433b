/** Draws the board: its backdrop, the marks, the pieces, and what a finger is holding. */

import { BOARD_SIZES, imageOf, onArrival } from "./art.js";
import { Camera } from "./camera.js";
import { button, canvas, onceAFrame, wiped } from "./dom.js";
import { paint } from "./paint.js";

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Frame} Frame */
/** @typedef {import("./types.js").Stroke} Stroke */

// On a small screen, a board opens zoomed in if it would leave much of that empty, or if
// what it follows would be too small. In pixels.
const SMALL_SCREEN = 440;
const TOO_SMALL = 12;
const COMFORTABLE = 19;
const ZOOM_STEP = 1.5;
// In milliseconds. The camera glides at one pace, however fast a device draws.
const USUAL_FRAME = 1000 / 60;
const LONGEST_FRAME = 250;
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Board {
  element = canvas("board");
  camera = new Camera();
  /** @type {Frame | null} */
  frame = null;
  /** A drag that the view holds, or may yet take. @type {{from: Point, at: Point} | null} */
  finger = null;
  /** @type {Point | null} */
  following = null;
  /** @type {import("./camera.js").Shot | null} */
  shot = null;
  #byHand = false;
  redraw = onceAFrame(() => this.#draw());
  #zoomedFor = "";
  /** @type {number | undefined} */
  #freed;
  /** When the camera last moved, if it is on its way. @type {number | null} */
  #glidedAt = null;

  /**
   * @param {() => void} onMoved Called when the camera has.
   * @param {() => boolean} touched Whether the guest is pointing at the board, which must then rest.
   */
  constructor(onMoved, touched) {
    this.touched = touched;
    this.onMoved = onMoved;
    onArrival.push(this.redraw);
    new ResizeObserver(() => {
      this.#measure();
      this.#frameSubject();
      if (this.frame && !touched()) this.#lookAtMarks(this.frame);
      this.#draw();
      onMoved();
    }).observe(this.element);
    button("zoom-in").onclick = () => this.zoom(ZOOM_STEP);
    button("zoom-out").onclick = () => this.zoom(1 / ZOOM_STEP);
    button("follow").onclick = () => this.switchCamera();
  }

  /** A small screen keeps a scale at which a finger can work, and only follows. */
  get #mayFrame() {
    const { width, height } = this.camera;
    return Math.min(width, height) >= SMALL_SCREEN && !reducedMotion.matches;
  }

  /** Between the whole board, and framing what the host says. */
  switchCamera() {
    if (this.#byHand && this.#mayFrame) this.#byHand = false;
    else this.zoom(0);
    this.#frameSubject();
    this.redraw();
  }

  #frameSubject() {
    const subject = this.#mayFrame && !this.#byHand && this.frame?.subject;
    this.shot = subject ? this.camera.shotOf(subject) : null;
  }

  /**
   * @param {Frame} frame
   * @param {Partial<Frame>} changes
   */
  show(frame, changes) {
    this.frame = frame;
    this.camera.frame = frame.frame;
    if (changes.frame) this.#measure();
    if (changes.subject || changes.frame) this.#frameSubject();
    if (changes.follow) {
      this.following = [changes.follow[1], changes.follow[2]];
      this.#zoomToSee(frame, this.following);
    }
    if (frame.acting && (changes.follow || changes.layers?.over) && !this.touched())
      this.#lookAtMarks(frame);
    if (changes.frame || changes.follow) this.onMoved();
    this.redraw();
  }

  /**
   * @param {number} factor
   * @param {Point} [around]
   */
  zoom(factor, around) {
    this.camera.zoom(factor, around);
    [this.#byHand, this.shot] = [this.#mayFrame, null];
    this.#zoomedFor = this.frame?.board.art ?? "";
    if (around) this.free();
    else if (this.frame) this.#lookAtMarks(this.frame);
    this.redraw();
    this.onMoved();
  }

  /**
   * The piece that is nearest a point, if one is within this many millimetres.
   * @param {Point} point
   * @param {number} within
   */
  pieceNear([x, y], within) {
    const boxes = (this.frame?.layers.pieces ?? []).flatMap(({ box }) => (box ? [box] : []));
    /** @param {import("./types.js").Box} box */
    const gap = (box) => Math.hypot(box[0] + box[2] / 2 - x, box[1] + box[3] / 2 - y);
    return boxes.filter((box) => gap(box) <= within).sort((a, b) => gap(a) - gap(b))[0];
  }

  /**
   * Bring into sight what is followed, and as much as fits of the previews that go with it.
   * @param {Frame} frame
   */
  #lookAtMarks({ follow, acting, layers }) {
    if (!follow || this.#freed === follow[0]) return;
    const { width, height, scale } = this.camera;
    const marks = (acting ? layers.over : []).flatMap((stroke) => {
      const numbers = "paths" in stroke && stroke.paths ? stroke.paths.flat() : [];
      const { box } = stroke;
      return box ? [...numbers, box[0] + box[2] / 2, box[1] + box[3] / 2] : numbers;
    });
    const [x, y] = [width, height].map((room, axis) => {
      const at = follow[axis + 1];
      const along = [at, ...marks.filter((_, index) => index % 2 === axis)];
      const reach = (0.4 * room) / scale;
      return Math.max(
        at - reach,
        Math.min(at + reach, (Math.min(...along) + Math.max(...along)) / 2),
      );
    });
    this.following = [x, y];
  }

  /** The guest has moved the board, so it stays there until there is something new to follow. */
  free() {
    [this.#byHand, this.shot, this.following] = [this.#mayFrame, null, null];
    this.#freed = this.frame?.follow?.[0];
  }

  #measure() {
    this.camera.width = Math.max(1, this.element.clientWidth);
    this.camera.height = Math.max(1, this.element.clientHeight);
  }

  /**
   * @param {Frame} frame
   * @param {Point} point
   */
  #zoomToSee(frame, point) {
    const box = this.pieceNear(point, Infinity);
    const framedByView = frame.frame.some((side, at) => Math.abs(side - frame.board.box[at]) > 1);
    if (!box || framedByView || this.#zoomedFor === frame.board.art) return;
    this.#measure();
    const { width, height, scale } = this.camera;
    const side = Math.min(box[2], box[3]) * scale;
    const filling = Math.max(width / frame.frame[2], height / frame.frame[3]) / scale;
    const small = Math.min(width, height) < SMALL_SCREEN;
    const factor = Math.max(
      side < TOO_SMALL ? COMFORTABLE / side : 1,
      filling > 1.4 ? Math.min(2.5, filling) : 1,
    );
    if (small && factor > 1) this.zoom(factor);
  }

  /** @param {Frame} frame */
  #glide(frame) {
    const { camera } = this;
    const now = performance.now();
    const passed = this.#glidedAt === null ? USUAL_FRAME : now - this.#glidedAt;
    const frames = Math.max(0.25, Math.min(passed, LONGEST_FRAME) / USUAL_FRAME);
    /** @param {number} ofUsualFrame */
    const share = (ofUsualFrame) => 1 - (1 - ofUsualFrame) ** frames;
    this.#glidedAt = null;
    if (this.shot && !this.finger) {
      if (camera.approach(this.shot, share(0.12))) {
        this.#glidedAt = now;
        this.redraw();
      } else {
        [this.shot, this.following] = [null, null];
        this.onMoved();
      }
    } else if (this.#mayFrame && !this.#byHand && frame.subject?.[0] && !this.finger) {
      this.following = null; // the subject holds it
    } else if (this.following && !this.finger) {
      if (camera.follow(this.following, reducedMotion.matches ? 1 : share(0.15))) {
        this.#glidedAt = now;
        this.redraw();
      } else {
        this.following = null;
        this.onMoved();
      }
    }
  }

  #draw() {
    const { camera, frame } = this;
    if (!frame) return;
    this.#glide(frame);
    const context = wiped(this.element, camera.width, camera.height);
    const [x, y, width, height] = frame.board.box;
    const [left, top] = camera.toScreen([x, y + height]);
    const pixels = Math.max(width, height) * camera.scale * Math.min(2, devicePixelRatio);
    const backdrop = imageOf(frame.board.art, pixels, BOARD_SIZES);
    if (backdrop)
      context.drawImage(backdrop, left, top, width * camera.scale, height * camera.scale);
    context.translate(...camera.toScreen([0, 0]));
    context.scale(camera.scale, -camera.scale);
    paint(context, frame.layers.under, true);
    paint(context, frame.layers.pieces, true);
    paint(context, this.#inHand(frame), true);
    button("follow").disabled = !this.#byHand;
    button("zoom-out").disabled = camera.scale <= camera.fitted;
  }

  /**
   * The host draws for where the finger was. Whatever it tied to that point is moved to where
   * the finger is, so a string follows at once, however slow the network.
   * @param {Frame} frame
   * @returns {Stroke[]}
   */
  #inHand({ layers: { over }, hand }) {
    if (!this.finger) return over;
    const { from, at } = this.finger;
    let tied = false;
    /** @type {(x: number, y: number) => boolean} */
    const isHand = (x, y) => !!hand && Math.hypot(x - hand[0], y - hand[1]) < 0.2;
    /** @type {Stroke[]} */
    const moved = over.map((stroke) => {
      if (stroke.kind === "line") {
        const paths = stroke.paths?.map((numbers) =>
          numbers.map((value, index) => {
            const first = index - (index % 2);
            if (!isHand(numbers[first], numbers[first + 1])) return value;
            tied = true;
            return at[index % 2];
          }),
        );
        return { ...stroke, paths };
      }
      const { box } = stroke;
      if (!box || !isHand(box[0] + box[2] / 2, box[1] + box[3] / 2)) return stroke;
      return { ...stroke, box: [at[0] - box[2] / 2, at[1] - box[3] / 2, box[2], box[3]] };
    });
    const pixel = 1 / this.camera.scale;
    const behind = !hand || Math.hypot(at[0] - hand[0], at[1] - hand[1]) > 12 * pixel;
    if (tied || !behind || !this.pieceNear(from, 36 * pixel)) return moved;
    // Until the host has answered, a plain thread stands in.
    const paths = [[...from, ...at]];
    return [
      ...moved,
      { kind: "line", paths, stroke: "#3b2f2a", width: 4 * pixel },
      { kind: "line", paths, stroke: "#fff8e9", width: 2 * pixel },
    ];
  }
}
