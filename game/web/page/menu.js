/** The menu: a guest's name, language and choices; the rules; and for the host, the guests. */

import { button, byId, dialog, field, make, seatRow } from "./dom.js";
import { ask, causeOf, readLobby, report, say } from "./host.js";
import { choices, choose } from "./memory.js";

/**
 * @param {() => void} onChoice
 * @param {() => void} onLanguage
 */
export function setUpMenu(onChoice, onLanguage) {
  for (const closing of document.querySelectorAll("[data-close]")) {
    closing.addEventListener("click", () => closing.closest("dialog")?.close());
  }
  for (const key of /** @type {const} */ (["sound", "fast", "aid", "pictures"])) {
    const light = () => button(key).setAttribute("aria-pressed", `${choices[key]}`);
    light();
    button(key).onclick = () => {
      choose({ [key]: !choices[key] });
      light();
      onChoice();
    };
  }
  field("menu-language").onchange = async () => {
    choose({ language: field("menu-language").value });
    onLanguage();
    await refreshMenu();
  };
  button("show-menu").onclick = () => open("menu");
  button("show-rules").onclick = button("menu-rules").onclick = () => open("rules");
  button("show-results").onclick = () => dialog("results").showModal();
  button("rematch").onclick = () => order({ do: "rematch" });
}

/** @param {string} id */
export async function open(id) {
  await refreshMenu();
  if (!dialog(id).open) dialog(id).showModal();
}

export async function refreshMenu() {
  try {
    fill(await readLobby());
  } catch (error) {
    causeOf(error); // the live connection reports it
  }
}

/** @param {import("./types.js").Lobby} lobby */
function fill({ rules, seats, seat, hosting }) {
  byId("rules-list").replaceChildren(
    ...[...rules, say("touch")].map((words) => make("li", {}, words)),
  );
  for (const id of ["menu-naming", "fast", "aid", "pictures"]) byId(id).hidden = seat === null;
  button("to-join").hidden = seat !== null || hosting;
  byId("managing").hidden = !hosting;
  byId("guests").replaceChildren(
    ...seats.flatMap((each, index) => (each.token ? [guestRow(each, index)] : [])),
  );
  if (seat === null) return;
  const name = field("menu-name");
  if (document.activeElement !== name) name.value = seats[seat].nickname;
  name.onchange = () => {
    choose({ name: name.value });
    ask("api/join", { seat, name: name.value }).catch(causeOf);
  };
}

/**
 * @param {import("./types.js").Lobby["seats"][number]} guest
 * @param {number} seat
 */
function guestRow(guest, seat) {
  const lend = () => order({ do: guest.lent ? "give-back" : "lend", seat });
  const link = make("input", {
    readOnly: true,
    value: new URL(`#${guest.token}`, location.href).href,
  });
  link.setAttribute("aria-label", say("link"));
  link.onfocus = () => link.select();
  return seatRow(
    guest,
    guest.label,
    make("button", { onclick: lend }, say(guest.lent ? "giveBack" : "lend")),
    make(
      "button",
      { onclick: () => order({ do: "remove", seat }), disabled: !guest.taken },
      say("remove"),
    ),
    link,
  );
}

/** @param {object} task */
async function order(task) {
  try {
    await ask("api/host", task);
  } catch (error) {
    report(causeOf(error), () => report(null));
  }
  await refreshMenu();
}
