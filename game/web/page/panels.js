/** The words around the board: the prompt, banners, and the tab's own title. */

import { onArrival } from "./art.js";
import { badge, button, byId, canvas, inkOn, make, show, wiped } from "./dom.js";
import { say } from "./host.js";
import { paint } from "./paint.js";
import { showResults } from "./results.js";

/** @typedef {import("./types.js").Frame} Frame */

const LONG_PROMPT = 85;
const PICTURE_SIZE = 48;
let redrawPictures = () => {};
onArrival.push(() => redrawPictures());

/**
 * @param {Frame} frame
 * @param {Partial<Frame>} changes
 * @param {import("./types.js").Lobby} lobby
 */
export function showPanels(frame, changes, lobby) {
  /** @param {(keyof Frame)[]} keys */
  const changed = (...keys) => keys.some((key) => key in changes);
  if (changed("prompt", "spotlight", "seats", "acting", "animating")) showPrompt(frame);
  if (changed("seats", "deciding", "order")) showSeats(frame);
  if (changed("notice", "trouble", "lent", "hint", "reason", "undo", "explanation"))
    showBanners(frame);
  if (changed("recap", "hint")) showRecap(frame);
  if (changed("pictures") || changes.layers?.pictures) showPictures(frame);
  if (changed("wanted", "title", "seats")) showInTab(frame, "wanted" in changes);
  if (changed("results")) showResults(frame, lobby);
  button("undo").hidden = button("hint").hidden = frame.seat === null;
  button("undo").disabled = !frame.canUndo;
  button("hint").disabled = !frame.acting;
  button("skip").hidden = !frame.animating || frame.seat === null;
}

/** @param {Frame} frame */
function showPrompt({ seats, spotlight, prompt, acting, animating }) {
  const seat = spotlight === null ? null : seats[spotlight];
  const chip = byId("spotlight");
  const shown = seat ? `${seat.name} ${seat.badge}` : "";
  if (chip.dataset.shown !== shown) {
    chip.dataset.shown = shown;
    chip.replaceChildren(...(seat ? [badge(seat), make("b", {}, seat.name)] : []));
    Object.assign(chip.style, {
      background: seat?.colour ?? "",
      color: seat && inkOn(seat.colour),
    });
  }
  const name = seat && !acting && !(animating && prompt) ? [make("b", {}, `${seat.name} `)] : [];
  byId("sentence").replaceChildren(...name, prompt);
  byId("sentence").classList.toggle("long", prompt.length > LONG_PROMPT);
  byId("prompt").classList.toggle("acting", acting);
}

/** @param {Frame} frame */
function showPictures({ pictures, layers }) {
  const element = canvas("pictograms");
  element.hidden = !pictures;
  element.style.width = `${pictures}px`;
  redrawPictures = () => {
    if (pictures) paint(wiped(element, pictures, PICTURE_SIZE), layers.pictures, false);
  };
  redrawPictures();
}

/**
 * A hint takes its place, since a phone has no room for both.
 * @param {Frame} frame
 */
function showRecap({ recap, hint }) {
  byId("recap").hidden = !recap.length || !!hint;
  byId("recap-lines").replaceChildren(...recap.map((line) => make("li", {}, line)));
}

export function closeRecap() {
  byId("recap").hidden = true;
}

/** @param {Frame} frame */
function showSeats({ seats, order, deciding }) {
  const strip = button("show-seats");
  const shown = JSON.stringify(order.map((seat) => seats[seat].badge));
  if (strip.dataset.shown !== shown)
    strip.replaceChildren(...order.map((seat) => badge(seats[seat])));
  strip.dataset.shown = shown;
  for (const [at, seat] of order.entries()) {
    strip.children[at].classList.toggle("deciding", deciding.includes(seat));
  }
}

/** @param {Frame} frame */
function showBanners({ notice, trouble, lent, hint, reason, undo, explanation }) {
  show("notice", notice?.[0]);
  if (notice)
    Object.assign(byId("notice").style, { background: notice[1], color: inkOn(notice[1]) });
  show("trouble", trouble ?? (lent ? say("lent") : null));
  byId("advice").hidden = !hint;
  show("advice-words", hint);
  show("advice-reason", reason?.[0]);
  byId("advice-odds").hidden = !reason?.[1];
  show("odds", reason?.[1]);
  show("odds-of", reason?.[2]);
  byId("consent").hidden = !undo;
  show("consent-words", undo?.[0]);
  button("agree").hidden = !undo?.[1];
  show("refuse", say(undo?.[1] ? "refuse" : "cancel"));
  byId("tip").hidden = !explanation;
  show("tip-title", explanation?.[0]);
  show("tip-words", explanation?.[1]);
}

/**
 * @param {Frame} frame
 * @param {boolean} news
 */
function showInTab({ wanted, title, seats, seat }, news) {
  document.title = `${wanted ? `● ${say("turn")} · ` : ""}${title} · Hairpin`;
  const icon = wanted ? "circle cx='8' cy='8' r='8' fill='%23e2553d'" : null;
  const own = `art/${seats[seat ?? 0].badge[0]}/64`;
  const dot = `data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'><${icon}/></svg>`;
  byId("favicon").setAttribute("href", icon ? dot : own);
  if (news && wanted && document.hidden) navigator.vibrate?.(80);
}
