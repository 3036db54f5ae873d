/** How the arrows of a route keep out of the way of labels. */

import { arrowCurve, BOW, type Curve } from "./curves";
import { type Fit, round } from "./fit";
import { type Door, type Shape, unequalWays } from "./shape";
import { COST, type Patch, POINT, type Space } from "./space";
import { outwards } from "./spots";
import { textWidth } from "./text";
import type { Writing } from "./writing";

const PIXELS_BETWEEN_DOTS = 4;
const BOWS = [1, 0.75, 1.3, 0.5, 1.7, 0.3, 2.2];

/** Whether a dot is off every label. It may come up to a room's wall, but not go in. */
function isClear(space: Space, dot: Patch): boolean {
  const inside = ({ at: [x, y], round }: Patch) =>
    Math.hypot(x - dot.at[0], y - dot.at[1]) < round - 5;
  return !space.meets(
    dot,
    ({ cost, patches }) => cost === COST.label || (cost === COST.room && inside(patches[0])),
  );
}

/** The arrow of a step, bowed more or less than usual. */
export function arrowMaker(shape: Shape, fit: Fit, writing: Writing) {
  const key = (door: Door) => JSON.stringify(door.toSorted());
  const times = new Map(
    writing.times.flatMap((time, at) => (time ? [[key(shape.doors[at]), time]] : [])),
  );
  const bowed = new Set(unequalWays(shape).flatMap((is, at) => (is ? key(shape.doors[at]) : [])));
  return (step: Door, bow = 1) => {
    const across = textWidth(times.get(key(step)) ?? "", fit.textSize + 1);
    return arrowCurve(step, fit, across, bow, bowed.has(key(step)) ? BOW : 0);
  };
}

/** The usual arrow, unless another bow goes round a label that it would cross. */
export function dodging(space: Space, arrow: (bow: number) => Curve): Curve {
  return arrow(BOWS.find((bow) => dots(arrow(bow), true).every((dot) => isClear(space, dot))) ?? 1);
}

/** Where there is no way round a label, an arrow breaks off and goes on behind it. */
export function broken(space: Space, curve: Curve): Curve {
  const line = dots(curve, false);
  const clear = line.map((dot) => isClear(space, dot));
  if (clear.every(Boolean)) return curve;
  const moves = line.map(({ at }, n) =>
    clear[n] ? (clear[n - 1] ? "L" : "M") + at.map(round) : "",
  );
  return { ...curve, path: moves.join("") };
}

/** A line as a row of dots. */
export function dots(curve: Curve, withHead: boolean): Patch[] {
  const steps = Math.ceil(curve.length / PIXELS_BETWEEN_DOTS) || 1;
  const line: Patch[] = [];
  for (let step = 0; step <= steps; step++) {
    line.push({ at: curve.at(step / steps), size: POINT, round: 2 });
  }
  return withHead ? [...line, headOf(curve)] : line;
}

export function headOf({ end, heading }: Curve): Patch {
  return { at: outwards(end, heading + 90, -4), size: POINT, round: 4.5 };
}
