/** Leads a guest from their link to the match. */

import { button, byId, dialog } from "./dom.js";
import { Game } from "./game.js";
import { causeOf, readLobby, report, token } from "./host.js";
import { join } from "./joining.js";
import { recall, remember } from "./memory.js";
import { open } from "./menu.js";

const RETRY = 2000;
const WATCHING = "#watch";
const SEAT = `seat ${location.pathname}`;

export const game = new Game();

/** @param {string} hash */
const goTo = (hash) => history.replaceState(null, "", location.pathname + hash);

async function enter(askAnyway = false) {
  game.connection.close();
  byId("game").hidden = true;
  const recalled = !location.hash && recall(SEAT);
  if (recalled) goTo(`#${recalled}`);
  let lobby;
  try {
    lobby = await readLobby();
  } catch (error) {
    report(causeOf(error));
    setTimeout(enter, RETRY);
    return;
  }
  if (token() && lobby.seat === null && !lobby.hosting) {
    if (recall(SEAT) === token()) remember(SEAT, null);
    goTo("");
    if (!recalled) return report("removed", () => enter());
  }
  const known =
    lobby.seat === null
      ? lobby.hosting || location.hash === WATCHING
      : lobby.seats[lobby.seat].taken;
  if (askAnyway || !known) {
    const given = await join(lobby);
    goTo(given ? `#${given}` : WATCHING);
  }
  if (token() && !lobby.hosting) remember(SEAT, token());
  report("connecting");
  byId("game").hidden = false;
  await game.connection.open();
  if (lobby.hosting) open("menu");
}

button("to-join").onclick = () => {
  dialog("menu").close();
  enter(true);
};
addEventListener("hashchange", () => location.reload());
report("connecting");
enter();
