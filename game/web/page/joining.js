/** The joining page: a name, a language, and a seat or none. */

import { button, byId, field, make, seatRow, show } from "./dom.js";
import { ask, causeOf, readLobby, report, say } from "./host.js";
import { choices, choose } from "./memory.js";

const REFRESH = 3000;

/**
 * @param {import("./types.js").Lobby} first
 * @returns {Promise<string | null>} The seat's token, or null to watch.
 */
export function join(first) {
  return new Promise((resolve) => {
    let shown = "";
    const refresh = () =>
      readLobby().then(
        (lobby) => byId("join").hidden || fill(lobby),
        (error) => report(causeOf(error)),
      );
    const timer = setInterval(() => document.hidden || refresh(), REFRESH);
    /** @param {string | null} token */
    const leave = (token) => {
      clearInterval(timer);
      byId("join").hidden = true;
      resolve(token);
    };
    /** @param {number} seat */
    const take = async (seat) => {
      choose({ name: field("join-name").value });
      try {
        leave((await ask("api/join", { seat, name: choices.name })).token);
      } catch (error) {
        await refresh();
        report(causeOf(error));
      }
    };
    /** @param {import("./types.js").Lobby} lobby */
    const fill = (lobby) => {
      report(null);
      if (shown === JSON.stringify(lobby)) return;
      shown = JSON.stringify(lobby);
      /** @param {number} seat */
      const open = (seat) => (lobby.seat === null ? lobby.seats[seat].free : seat === lobby.seat);
      const rows = lobby.seats.map((seat, index) => {
        const taking = make(
          "button",
          { className: "primary", onclick: () => take(index) },
          say("join"),
        );
        taking.setAttribute("aria-label", `${say("join")}: ${seat.name}`);
        const row = seatRow(seat, seat.label, ...(open(index) ? [taking] : []));
        row.style.setProperty("--tint", `${seat.colour.slice(0, 7)}30`);
        return row;
      });
      const free = lobby.seats.findIndex((_, index) => open(index));
      document.title = `${lobby.track} · Hairpin`;
      byId("join-board").setAttribute("src", `art/${lobby.board.art}/1024`);
      show("join-track", lobby.track);
      show("join-game", lobby.game === lobby.track ? null : lobby.game);
      show("join-task", say(free < 0 ? "noSeats" : "choose"));
      byId("join-seats").replaceChildren(...rows);
      button("watch").hidden = lobby.seat !== null;
      field("join-name").onkeydown = ({ key }) => void (key === "Enter" && free >= 0 && take(free));
    };
    field("join-name").value = choices.name;
    field("join-language").onchange = () => {
      choose({ language: field("join-language").value });
      refresh();
    };
    button("watch").onclick = () => leave(null);
    byId("join").hidden = false;
    fill(first);
  });
}
