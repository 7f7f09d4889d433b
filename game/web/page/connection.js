/** The live connection. It comes back by itself, and says which step fails when it cannot. */

import { causeOf, PATIENCE, readLobby, report } from "./host.js";

/** @typedef {import("./types.js").Frame} Frame */
/** @typedef {import("./types.js").Layers} Layers */

const ENDINGS = new Map([
  [4001, "removed"],
  [4002, "replaced"],
  [4003, "full"],
  [4004, "failed"],
]);
const QUIET = 15000;
const LONGEST_DELAY = 4000;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #failures = 0;
  #attempt = 0;
  #live = false;
  #wanted = false;

  /**
   * @param {(lobby: import("./types.js").Lobby) => object} hello
   * @param {(frame: Frame, changes: Partial<Frame>) => void} onFrame
   */
  constructor(hello, onFrame) {
    this.hello = hello;
    this.onFrame = onFrame;
    // A phone that has slept may hold a connection that is long dead.
    const check = () =>
      !document.hidden && this.#wanted && (this.#live ? this.#ping() : this.open());
    document.addEventListener("visibilitychange", check);
    addEventListener("online", check);
  }

  async open() {
    this.close();
    const attempt = this.#attempt;
    this.#wanted = true;
    try {
      const lobby = await readLobby();
      if (attempt === this.#attempt) this.#connect(lobby);
    } catch (error) {
      if (attempt === this.#attempt) this.#retry(causeOf(error));
    }
  }

  close() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onclose: null, onmessage: null }).close();
    this.#socket = null;
    this.#live = this.#wanted = false;
    this.#attempt++;
  }

  /** @param {object} message */
  send(message) {
    if (this.#live) this.#socket?.send(JSON.stringify(message));
  }

  /** @param {import("./types.js").Lobby} lobby */
  #connect(lobby) {
    const socket = new WebSocket(new URL("api/screen", location.href).href.replace(/^http/, "ws"));
    const layers = { under: [], pieces: [], over: [], tray: [], cards: [] };
    const frame = /** @type {Frame} */ (/** @type {unknown} */ ({ layers }));
    const broken = () => this.#retry(this.#live ? "lost" : "noSocket");
    this.#socket = socket;
    this.#after(PATIENCE, broken);
    socket.onopen = () => socket.send(JSON.stringify(this.hello(lobby)));
    socket.onmessage = ({ data }) => {
      if (!this.#live) report(null);
      this.#live = true;
      this.#failures = 0;
      this.#after(QUIET, () => this.#ping());
      const changes = JSON.parse(data);
      this.onFrame(
        Object.assign(frame, changes, { layers: spliced(frame.layers, changes) }),
        changes,
      );
    };
    socket.onclose = ({ code }) => {
      const ending = ENDINGS.get(code);
      if (!ending) return broken();
      this.close();
      report(ending, () =>
        ending === "removed" ? location.assign(location.pathname) : this.open(),
      );
    };
  }

  #ping() {
    this.send({ do: "ping" });
    this.#after(PATIENCE / 2, () => this.#retry("lost"));
  }

  /** @param {string} cause */
  #retry(cause) {
    this.close();
    this.#wanted = true;
    report(cause);
    this.#after(Math.min(LONGEST_DELAY, 250 * 2 ** this.#failures++), () => this.open());
  }

  /**
   * @param {number} delay
   * @param {() => void} then
   */
  #after(delay, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, delay);
  }
}

/**
 * A changed layer comes as new strokes, and `[first, count]` for runs of the old ones.
 * @param {Layers} layers
 * @param {{layers?: Record<string, (import("./types.js").Stroke | [number, number])[]>}} changes
 */
function spliced(layers, changes) {
  for (const [key, items] of Object.entries(changes.layers ?? {})) {
    const name = /** @type {keyof Layers} */ (key);
    const old = layers[name];
    layers[name] = items.flatMap((item) =>
      Array.isArray(item) ? old.slice(item[0], item[0] + item[1]) : item,
    );
  }
  return layers;
}
