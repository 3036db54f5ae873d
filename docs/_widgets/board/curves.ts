/** The paths of doors and arrows, in pixels. */

import { type Fit, round } from "./fit";
import type { Door, Point } from "./shape";

export interface Curve {
  path: string;
  /** The point at this share of the way along. */
  at: (share: number) => Point;
  /** Roughly. */
  length: number;
  end: Point;
  /** The direction of travel at the end, in degrees. */
  heading: number;
}

/** How far aside each way of a door goes, when their times differ. */
export const BOW = 11;

const text = ([x, y]: Point) => `${round(x)} ${round(y)}`;
const heading = (from: Point, to: Point) =>
  Math.round((Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI);

function towards(from: Point, to: Point, distance: number): Point {
  const share = distance / (Math.hypot(to[0] - from[0], to[1] - from[1]) || 1);
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

function bezier(points: Point[], share: number): Point {
  const along = (axis: number, first: number, last: number): number => {
    if (first === last) return points[first][axis];
    const from = along(axis, first, last - 1);
    return from + (along(axis, first + 1, last) - from) * share;
  };
  return [along(0, 0, points.length - 1), along(1, 0, points.length - 1)];
}

/** From a to b, bowed `bend` pixels to the left, and stopping `trim` short of both. */
function curve(a: Point, b: Point, bend = 0, trim = 0): Curve {
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  const out = (2 * bend) / (Math.hypot(dx, dy) || 1);
  const control: Point = [a[0] + dx / 2 + dy * out, a[1] + dy / 2 - dx * out];
  const [start, end] = [towards(a, control, trim), towards(b, control, trim)];
  return {
    path: `M${text(start)}${bend ? `Q${text(control)} ` : "L"}${text(end)}`,
    at: (share) => bezier([start, control, end], share),
    length: Math.hypot(dx, dy) + Math.abs(bend),
    end: [round(end[0]), round(end[1])],
    heading: heading(control, b),
  };
}

/** Out of a room and back into it, at its upper right. */
function loop([x, y]: Point, radius: number, reach = 22): Curve {
  const at = (degrees: number, distance: number): Point => [
    round(x + distance * Math.cos((degrees * Math.PI) / 180)),
    round(y + distance * Math.sin((degrees * Math.PI) / 180)),
  ];
  const [start, push] = [at(-75, radius), at(-80, radius + reach)];
  const [pull, end] = [at(-25, radius + reach), at(-30, radius)];
  return {
    path: `M${text(start)}C${text(push)} ${text(pull)} ${text(end)}`,
    at: (share) => bezier([start, push, pull, end], share),
    length: 3 * reach,
    end,
    heading: heading(pull, end),
  };
}

/** How far a door from a to b must bow, so as not to seem to join a room that it only passes. */
function detour(a: Point, b: Point, rooms: Iterable<Point>, radius: number): number {
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  const length = Math.hypot(dx, dy);
  let bend = 0;
  for (const room of rooms) {
    const x = room[0] - a[0];
    const y = room[1] - a[1];
    const along = (x * dx + y * dy) / length;
    const toLeft = (x * dy - y * dx) / length;
    if (!(along > radius && along < length - radius && Math.abs(toLeft) < radius + 2)) continue;
    // A bow is widest in the middle, so a room near an end needs more of it.
    const share = Math.max(0.5, (4 * along * (length - along)) / length ** 2);
    const needed = (radius + 6 - Math.abs(toLeft)) / share;
    if (needed > Math.abs(bend)) bend = toLeft > 0 ? -needed : needed;
  }
  return bend;
}

/** A door's line, from its first room to its second. It is the same line either way round. */
export function doorCurve(door: Door, fit: Fit, trim = 0, aside = 0): Curve {
  const [from, to] = door.map((room) => fit.at.get(room) ?? ([0, 0] as Point));
  if (door[0] === door[1]) return loop(from, Math.max(fit.radius, trim), 22 + aside);
  const bend =
    door[0] < door[1]
      ? detour(from, to, fit.at.values(), fit.radius)
      : -detour(to, from, fit.at.values(), fit.radius);
  return curve(from, to, bend + aside, trim);
}

/** A step of a route: beside its door, and wide of a time `across` pixels broad on that door. */
export function arrowCurve(step: Door, fit: Fit, across = 0, bow = 1, bowed = 0): Curve {
  const [[x, y], [u, v]] = step.map((room) => fit.at.get(room) ?? ([0, 0] as Point));
  const steepness = Math.abs(v - y) / (Math.hypot(u - x, v - y) || 1);
  const aside = across ? Math.max(12, 7 + (steepness * across) / 2) : fit.radius * 0.6;
  return doorCurve(step, fit, fit.radius + 2, bowed + aside * bow);
}
