/** The match on the page. It shows each frame that the host sends, and sends back the input. */

import { playSound } from "./art.js";
import { Board, reducedMotion } from "./board.js";
import { Cards } from "./cards.js";
import { Connection } from "./connection.js";
import { button, byId, dialog } from "./dom.js";
import { Gestures } from "./gestures.js";
import { token } from "./host.js";
import { Log } from "./log.js";
import { choices } from "./memory.js";
import { open, refreshMenu, setUpMenu } from "./menu.js";
import { closeRecap, showPanels } from "./panels.js";
import { Tray } from "./tray.js";

/** @typedef {import("./types.js").Frame} Frame */

const SOON = 33;
const FAST = 3;
const finger = matchMedia("(any-pointer: coarse)");

export class Game {
  /** @type {Frame | null} */
  frame = null;
  /** @type {import("./types.js").Lobby | null} */
  #lobby = null;
  /** @type {[string, object | undefined] | null} */
  #waiting = null;
  #timer = 0;
  #looked = "";

  /** @type {import("./types.js").Send} */
  send = (deed, details) => {
    const now = { viewport: this.#viewport(), pace: pace() };
    const looking = JSON.stringify(now);
    if (deed !== "look" || this.#waiting?.[0] === "look") this.#waiting = null;
    if (deed === "look" && looking === this.#looked) return;
    this.#looked = looking;
    this.connection.send({ do: deed, turn: this.frame?.turn, ...now, ...details });
  };

  /** @type {import("./types.js").Send} */
  sendSoon = (deed, details) => {
    if (deed !== "look" || !this.#waiting) this.#waiting = [deed, details];
    if (this.#timer) return;
    const flush = () => {
      this.#timer = this.#waiting ? setTimeout(flush, SOON) : 0;
      if (this.#waiting) this.send(...this.#waiting);
    };
    flush();
  };

  /** @type {Board} */
  board = new Board(
    () => this.sendSoon("look"),
    () => this.gestures.pointer !== null,
  );
  /** @type {Gestures} */
  gestures = new Gestures(this.board, this.send, this.sendSoon);
  tray = new Tray(this.send);
  cards = new Cards(
    (id) => this.tray.point(id),
    () => this.send("look"),
  );
  log = new Log(() => this.sendSoon("look"));
  connection = new Connection(
    (lobby) => this.#hello(lobby),
    (...news) => this.#show(...news),
  );

  constructor() {
    setUpMenu(
      () => this.send("look"),
      () => this.connection.open(),
    );
    for (const deed of ["undo", "hint", "follow-hint", "skip", "agree", "refuse"]) {
      button(deed).onclick = ({ detail }) => {
        this.send(deed);
        if (detail) button(deed).blur(); // or Space would press it again
      };
    }
    button("close-recap").onclick = closeRecap;
    this.board.element.addEventListener("pointerdown", closeRecap);
    document.addEventListener("visibilitychange", () => this.send("look"));
    addEventListener("keydown", (event) => this.#key(event));
  }

  /** @param {import("./types.js").Lobby} lobby */
  #hello(lobby) {
    this.#lobby = lobby;
    this.frame = null;
    this.#looked = "";
    const own = lobby.hosting ? null : token();
    return { token: own, language: lobby.language, viewport: this.#viewport(), pace: pace() };
  }

  /** @returns {import("./types.js").Viewport} */
  #viewport() {
    const { camera, element } = this.board;
    const { left, top } = element.getBoundingClientRect();
    const known = this.board.frame !== null;
    const pixel = known ? Math.min(1000, Math.max(0.001, 1 / camera.scale)) : 1;
    const [x, y] = camera.toBoard([-left, innerHeight - top]);
    return {
      tray: this.tray.width,
      touch: finger.matches,
      cards: this.cards.inSight,
      pixel,
      reach: known ? [x, y, innerWidth * pixel, innerHeight * pixel] : null,
      sight: known ? [...camera.toBoard([0, camera.height]), ...camera.size] : null,
      log: this.log.wanted,
      pointer: this.gestures.pointer,
      pointed: this.tray.pointed,
    };
  }

  /**
   * @param {Frame} frame
   * @param {Partial<Frame>} changes
   */
  #show(frame, changes) {
    const first = this.frame === null;
    this.frame = frame;
    this.gestures.show(frame);
    this.tray.show(frame, changes);
    this.board.show(frame, changes);
    this.cards.show(frame, changes);
    this.log.show(frame, changes);
    if (this.#lobby) showPanels(frame, changes, this.#lobby);
    if (changes.explanation) this.#placeTip();
    if (changes.seats && dialog("menu").open) refreshMenu();
    if (changes.sounds && !first && choices.sound) {
      for (const sound of frame.sounds[1]) playSound(...sound);
    }
  }

  /** Away from the finger, or else from what the board is following. */
  #placeTip() {
    const { camera, frame } = this.board;
    const point = this.gestures.pointer ?? (frame?.follow && [frame.follow[1], frame.follow[2]]);
    byId("tip").classList.toggle(
      "low",
      !!point && camera.toScreen([point[0], point[1]])[1] < camera.height / 2,
    );
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { frame } = this;
    const busy = byId("game").hidden || document.querySelector("dialog[open]");
    if (!frame || busy || event.ctrlKey || event.metaKey || event.altKey) return;
    // On a layout with no Latin letters, a key goes by its place.
    const typed = /^[\x20-\x7e]+$/.test(event.key)
      ? event.key
      : event.code.replace(/^(Key|Digit)/, "");
    const name = typed === " " ? "space" : typed.toLowerCase().replace("arrow", "");
    const pressing = name === "space" || name === "enter";
    if (pressing && event.target instanceof HTMLButtonElement) return;
    if (name === "f1") open("rules");
    else if (name === "+" || name === "-") button(name === "+" ? "zoom-in" : "zoom-out").click();
    else if (pressing && frame.animating) this.send("skip");
    else if (name === "v") this.board.switchCamera();
    else if (name === "u") this.send("undo");
    else if (name === "h") this.send(frame.hint ? "follow-hint" : "hint");
    else if (!/^(\w|left|right|up|down|space|enter|escape)$/.test(name)) return;
    else if (!(event.repeat && pressing)) this.send("key", { name, shift: event.shiftKey });
    event.preventDefault();
  }
}

function pace() {
  const { fast, aid, pictures } = choices;
  const [still, hidden] = [reducedMotion.matches, document.hidden];
  return { speed: fast ? FAST : 1, still, hidden, aid, pictures };
}
