/** Requests to the host, and its words for the page. Every path is relative to the page. */

import { button, byId } from "./dom.js";
import { choices, recall, remember } from "./memory.js";

export const PATIENCE = 8000;

/** @type {Record<string, string>} */
let phrases = recall("phrases") ?? {
  connecting: "Connecting…",
  unreachable: "The host does not answer. Is it running, and on your network?",
  noMatch: "The host answers, but has no match at this link. Ask for a new one.",
  retry: "Try again",
};

/** @param {string} key */
export const say = (key) => phrases[key] ?? key;

/** The token is the link's last part, so that a reload or a bookmark keeps the seat. */
export const token = () => (/^#[\w-]{16,64}$/.test(location.hash) ? location.hash.slice(1) : null);

/** Its message is the key of the phrase that says which step failed. */
export class Failure extends Error {}

/**
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function ask(path, body) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE);
  try {
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body),
      headers: token() ? { Authorization: `Bearer ${token()}` } : {},
      signal: stop.signal,
    });
    if (response.ok) return await response.json();
    const causes = new Map([
      [403, "otherSite"],
      [404, "noMatch"],
      [409, "taken"],
    ]);
    throw new Failure(causes.get(response.status) ?? "unreachable");
  } catch (error) {
    throw error instanceof Failure ? error : new Failure("unreachable");
  } finally {
    clearTimeout(timer);
  }
}

/** Also puts the page into the guest's language. */
export async function readLobby() {
  /** @type {import("./types.js").Lobby} */
  const lobby = await ask(`api/lobby?language=${encodeURIComponent(choices.language)}`);
  phrases = lobby.phrases;
  remember("phrases", phrases);
  document.documentElement.lang = lobby.language;
  for (const element of document.querySelectorAll("[data-say], [data-label]")) {
    if (!(element instanceof HTMLElement)) continue;
    const { say: text, label, icon } = element.dataset;
    if (text && element.textContent !== say(text)) element.textContent = say(text);
    if (label) element.setAttribute("aria-label", say(label));
    if (icon) element.style.backgroundImage = `url(art/${lobby.icons[icon]}/64)`;
    if (icon && label) element.title = say(label);
  }
  for (const menu of document.querySelectorAll("select")) {
    if (!menu.length) {
      menu.append(...Object.entries(lobby.languages).map(([code, name]) => new Option(name, code)));
    }
    menu.value = lobby.language;
  }
  return lobby;
}

/**
 * Say what is wrong, or with null that nothing is.
 * @param {string | null} key
 * @param {() => void} [retry] Offered when the page will not try again by itself.
 */
export function report(key, retry) {
  byId("status").hidden = key === null;
  byId("status-words").textContent = key && say(key);
  Object.assign(button("retry"), { hidden: !retry, onclick: retry, textContent: say("retry") });
}

/** @param {unknown} error */
export function causeOf(error) {
  if (error instanceof Failure) return error.message;
  throw error;
}
