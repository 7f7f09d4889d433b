/** Which part of the board shows. The board is in millimetres with y up; the screen in pixels. */

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Box} Box */
/** @typedef {{centre: Point, scale: number}} Shot */

const CLOSEST = 2;
const LEAST_ZOOM = 1.1;
const WORTH_CLOSING_IN = 1.3;
const FOLLOW_MARGIN = 0.45;

export class Camera {
  /** The part of the board to keep in sight. @type {Box} */
  frame = [0, 0, 1, 1];
  width = 1;
  height = 1;
  /** Pixels for each millimetre. It never shows less than what fits. */
  #scale = 0;
  /** @type {Point} */
  #centre = [0, 0];

  get fitted() {
    return Math.min(this.width / this.frame[2], this.height / this.frame[3]);
  }

  get closest() {
    return Math.max(3 * this.fitted, CLOSEST);
  }

  get scale() {
    return Math.min(this.closest, Math.max(this.fitted, this.#scale));
  }

  /** Held so that the board never leaves the screen. @returns {Point} */
  get centre() {
    const [x, y] = [this.width, this.height].map((room, axis) => {
      const middle = this.frame[axis] + this.frame[axis + 2] / 2;
      const slack = Math.max(0, this.frame[axis + 2] - room / this.scale) / 2;
      return Math.min(Math.max(this.#centre[axis], middle - slack), middle + slack);
    });
    return [x, y];
  }

  /** Of what shows, in millimetres. @returns {Point} */
  get size() {
    return [this.width / this.scale, this.height / this.scale];
  }

  /** @type {(point: Point) => Point} */
  toBoard = ([x, y]) => {
    const { centre, scale } = this;
    return [centre[0] + (x - this.width / 2) / scale, centre[1] - (y - this.height / 2) / scale];
  };

  /** @type {(point: Point) => Point} */
  toScreen = ([x, y]) => {
    const { centre, scale } = this;
    return [this.width / 2 + (x - centre[0]) * scale, this.height / 2 - (y - centre[1]) * scale];
  };

  /**
   * @param {number} across
   * @param {number} down
   */
  pan(across, down) {
    const [x, y] = this.centre;
    this.#centre = [x - across / this.scale, y + down / this.scale];
  }

  /**
   * @param {number} factor
   * @param {Point} around
   */
  zoom(factor, around = [this.width / 2, this.height / 2]) {
    const held = this.toBoard(around);
    this.#centre = this.centre;
    const wanted = Math.min(this.closest, this.scale * factor);
    this.#scale = wanted > this.fitted ? wanted : 0;
    const [x, y] = this.toScreen(held);
    this.pan(around[0] - x, around[1] - y);
  }

  /**
   * Where to go to show a box well, or null if it shows well enough from here.
   * @param {[box: Box | null, closest: number, margin: number]} subject With no box, the whole.
   * @returns {Shot | null}
   */
  shotOf([box, closest, margin]) {
    const [x, y, width, height] = box ?? this.frame;
    const [across, down] = [this.width - 2 * margin, this.height - 2 * margin];
    const fits = Math.min(closest, across / Math.max(1, width), down / Math.max(1, height));
    const scale = box && fits > LEAST_ZOOM * this.fitted ? fits : this.fitted;
    const [left, top] = this.toScreen([x, y + height]);
    const [right, bottom] = this.toScreen([x + width, y]);
    const clear = Math.min(left, top, this.width - right, this.height - bottom) > margin / 2;
    const near = Math.abs(Math.log(scale / this.scale)) < Math.log(WORTH_CLOSING_IN);
    return clear && near ? null : { centre: [x + width / 2, y + height / 2], scale };
  }

  /**
   * Go part of the way. False once there is no more to do.
   * @param {Shot} shot
   * @param {number} share
   */
  approach({ centre, scale }, share) {
    const [before, [x, y]] = [this.toScreen([0, 0]), this.centre];
    const growth = (scale / this.scale) ** share;
    this.#scale = this.scale * growth;
    this.#centre = [x + (centre[0] - x) * share, y + (centre[1] - y) * share];
    const after = this.toScreen([0, 0]);
    const zoomed = Math.abs(growth - 1) * this.width;
    if (Math.hypot(after[0] - before[0], after[1] - before[1]) + zoomed > 0.3) return true;
    [this.#scale, this.#centre] = [scale > this.fitted ? scale : 0, centre];
    return false;
  }

  /**
   * Drift until the point is well inside. False once there is no more to do.
   * @param {Point} point
   * @param {number} share Of the way, in this frame.
   */
  follow(point, share) {
    const before = this.toScreen(point);
    const [across, down] = [this.width, this.height].map((room, axis) => {
      const inside = Math.min(
        Math.max(before[axis], room * FOLLOW_MARGIN),
        room * (1 - FOLLOW_MARGIN),
      );
      return (inside - before[axis]) * share;
    });
    this.pan(across, down);
    const after = this.toScreen(point);
    return Math.hypot(after[0] - before[0], after[1] - before[1]) > 0.3;
  }
}
