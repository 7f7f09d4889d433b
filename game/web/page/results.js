/** The results: who won, the story of the race, and a cup's standings. */

import { onArrival } from "./art.js";
import { badge, button, byId, dialog, make, picture, seatRow, show, wiped } from "./dom.js";
import { paint } from "./paint.js";

/** @typedef {import("./types.js").Seat} Seat */
/** @typedef {import("./types.js").Story} Story */

// The chart is painted larger than it is sent, to stay sharp where it is stretched.
const CHART_SCALE = 1.5;
let redrawChart = () => {};
onArrival.push(() => redrawChart());

/**
 * @param {import("./types.js").Frame} frame
 * @param {import("./types.js").Lobby} lobby
 */
export function showResults({ results, seats }, lobby) {
  byId("tray").classList.toggle("over", !!results);
  button("show-results").hidden = !results;
  if (!results) return dialog("results").close();
  const { story, cup } = results;
  const order = results.rows.map(([, seat]) => seat);
  const winners = results.rows
    .filter(([place]) => place === 1)
    .map(([, seat]) => badge(seats[seat], 256));
  show("results-title", results.title);
  show("results-sentence", story.sentence);
  byId("standings").replaceChildren(
    make("div", { className: "podium" }, ...winners, picture(lobby.icons.trophy, 256)),
    listed(results, seats),
    ...(cup ? [make("h2", {}, cup.title), listed(cup, seats)] : []),
  );
  byId("story").replaceChildren(chart(story), figures(story, seats, order));
  button("rematch").hidden = !lobby.rematch;
  if (!dialog("results").open) dialog("results").showModal();
}

/**
 * @param {import("./types.js").Table} table
 * @param {Seat[]} seats
 */
function listed({ rows }, seats) {
  const items = rows.map(([place, seat, words]) => {
    const row = seatRow(seats[seat], words);
    row.prepend(make("b", { className: "place" }, `${place}`));
    row.classList.toggle("first", place === 1);
    return row;
  });
  return make("ol", { className: "seat-list" }, ...items);
}

/** @param {Story} story */
function chart({ chart: strokes, size: [width, height], sentence }) {
  const element = make("canvas", { role: "img", ariaLabel: sentence });
  redrawChart = () => {
    const context = wiped(element, width * CHART_SCALE, height * CHART_SCALE);
    context.scale(CHART_SCALE, CHART_SCALE);
    paint(context, strokes, false);
  };
  redrawChart();
  return element;
}

/**
 * A column for each seat, from first to last.
 * @param {Story} story
 * @param {Seat[]} seats
 * @param {number[]} order
 */
function figures(story, seats, order) {
  const faces = order.map((seat) => {
    const { name } = seats[seat];
    return make("th", { scope: "col", ariaLabel: name, title: name }, badge(seats[seat]));
  });
  const rows = story.figures.map(([title, numbers]) => {
    const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
    const cells = order.map((seat) => {
      const className = numbers[seat] === most && most > least ? "most" : "";
      return make("td", { className }, `${numbers[seat]}`);
    });
    return make("tr", {}, make("th", { scope: "row" }, title), ...cells);
  });
  return make("table", {}, make("tr", {}, make("td"), ...faces), ...rows);
}
