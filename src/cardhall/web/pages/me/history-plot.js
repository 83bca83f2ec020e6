// A figure from game to game. The games are evenly spaced, so that an evening of them can be told apart.

import { svg, upTo } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

const [WIDTH, HEIGHT] = [320, 130];
const [LEFT, RIGHT, TOP, BOTTOM] = [38, 310, 10, 108];
const MOST_BANDS = 4;
const MOST_DOTS = 30;

/** @param {number} time */
const day = (time) => new Date(time * 1000).toLocaleDateString(document.documentElement.lang, { dateStyle: "medium" });

/**
 * @param {string} name  @param {[number, number][]} points  Each has a time and a value.
 * @param {{steps: number[], most?: number, shown: (value: number) => string}} scale  `steps` may lie between two rules.
 */
export function historyPlot(name, points, { steps, most = Infinity, shown }) {
  if (!points.length) return null;
  const values = points.map(([, value]) => value);
  const [least, greatest] = [Math.min(...values), Math.max(...values)];
  const step = steps.find((each) => greatest - least < each * (MOST_BANDS - 1)) ?? Math.max(...steps);
  const high = Math.min(step * Math.floor(greatest / step + 1), most);
  const low = Math.min(step * Math.floor(least / step), high - step);
  /** @param {number} value */
  const down = (value) => BOTTOM - ((BOTTOM - TOP) * (value - low)) / (high - low);
  const places = values.map((value, index) => ({
    x: LEFT + (RIGHT - LEFT) * (values.length > 1 ? index / (values.length - 1) : 0.5),
    y: down(value),
  }));
  const line = places.map(({ x, y }) => `${x},${y}`).join(" ");
  const rules = upTo((high - low) / step + 1)
    .map((index) => low + index * step)
    .flatMap((value) => [
      svg("path", { class: "rule", d: `M${LEFT} ${down(value)}H${RIGHT}` }),
      svg("text", { x: LEFT - 5, y: down(value) + 3, "text-anchor": "end" }, shown(value)),
    ]);
  const [first, last] = [points[0], points[points.length - 1]];
  const label = t("{name}, from {first} to {last}", { name, first: shown(first[1]), last: shown(last[1]) });
  return svg(
    "svg",
    { class: "plot", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    ...rules,
    svg("text", { x: LEFT, y: HEIGHT - 6 }, day(first[0]) === day(last[0]) ? "" : day(first[0])),
    svg("text", { x: RIGHT, y: HEIGHT - 6, "text-anchor": "end" }, day(last[0])),
    svg("polygon", { points: `${places[0].x},${BOTTOM} ${line} ${places[places.length - 1].x},${BOTTOM}` }),
    svg("polyline", { points: line }),
    ...places.slice(places.length > MOST_DOTS ? -1 : 0).map(({ x, y }) => svg("circle", { cx: x, cy: y, r: 2.5 })),
  );
}
