/** Where each name, number, badge and crown goes, so that none hides a door, a room or another. */

import { arrowMaker, broken, dodging, dots, headOf } from "./arrows";
import { BOW, type Curve, doorCurve } from "./curves";
import { type Fit, round } from "./fit";
import { oneWay, type Point, type Shape, unequalWays } from "./shape";
import { COST, type Patch, POINT, Space } from "./space";
import { badgeSpots, captionSpots, crownSpots, lineSpots, outwards } from "./spots";
import { textWidth } from "./text";
import type { RoomText, Writing } from "./writing";

/** Where a crown or an eye sits, and where tokens stand. */
interface Perch {
  at: Point;
  tilt: number;
  scale: number;
  stand: Point;
}

/** Measured from the room's centre. */
export interface RoomLabels {
  perch: Perch;
  caption: Point;
  badge: Point;
  aside: Point;
}

export interface Arrow {
  curve: Curve;
  number?: string;
  at: Point;
}

export interface Labels {
  rooms: RoomLabels[];
  /** These three are in the order of the doors. Only one-way doors have heads. */
  curves: Curve[];
  heads: (Curve | undefined)[];
  times: Point[];
  routes: Arrow[][];
  /** The cost of all that names and times still cover, for want of space. */
  crowding: number;
}

/** A label that is looking for a place. */
interface Claim {
  spots: Patch[];
  /** What it may cover. */
  own: unknown[];
  taken?: Patch;
}

export const BADGE_HEIGHT = 17;
export const badgeWidth = (text: string) => Math.max(BADGE_HEIGHT, text.length * 7 + 8);
export const pieceScale = ({ radius }: Fit) => round(Math.max(0.6, radius / 17));

const ROUNDS = 3;

export function placeLabels(shape: Shape, fit: Fit, writing: Writing): Labels {
  const { radius, textSize } = fit;
  const space = new Space(fit);
  const centres = shape.rooms.map((room) => fit.at.get(room) ?? POINT);
  const bows = unequalWays(shape).map((is) => (is ? BOW : 0));
  const curves = shape.doors.map((door, at) => doorCurve(door, fit, 0, bows[at]));
  const heads = oneWay(shape).map((is, at) =>
    is || bows[at] ? doorCurve(shape.doors[at], fit, radius + 3, bows[at]) : undefined,
  );
  const lettered =
    writing.times.some(Boolean) ||
    writing.rooms.some((text) => text.badge || text.aside || captionSize(text, textSize));

  for (const at of centres) space.add({ at, size: POINT, round: radius + 3 }, COST.room, at);
  const addLine = (curve: Curve, cost: number, withHead = true) => {
    for (const dot of dots(curve, withHead)) space.add(dot, cost, curve);
  };
  if (lettered || writing.crowns || writing.tokens) {
    for (const curve of curves) addLine(curve, COST.door, false);
    for (const head of heads) if (head) space.add(headOf(head), COST.door, head);
  }
  const perches = centres.map((centre) => perchOn(centre, space, fit, writing));
  const arrowFor = arrowMaker(shape, fit, writing);
  for (const [a, b] of lettered && writing.routes.length > 0 ? shape.doors : []) {
    addLine(arrowFor([a, b]), COST.lane);
    addLine(arrowFor([b, a]), COST.lane);
  }

  const claims: Claim[] = [];
  const claim = (spots: Patch[], ...own: unknown[]) => claims[claims.push({ spots, own }) - 1];
  const onLine = (curve: Curve, text: string | undefined, ends: number) =>
    text ? claim(lineSpots(curve, ends, halves([text], textSize + 1)), curve) : undefined;
  const badges = writing.rooms.map(({ badge }, at) => {
    if (!badge) return undefined;
    const size: Point = [badgeWidth(badge) / 2, BADGE_HEIGHT / 2];
    return claim(badgeSpots(centres[at], radius, size), centres[at]);
  });
  const times = curves.map((curve, at) => onLine(curve, writing.times[at], radius));
  const captions = writing.rooms.map((text, at) => {
    const size = captionSize(text, textSize);
    return size && claim(captionSpots(centres[at], radius + 5, size));
  });
  const asides = writing.rooms.map(
    ({ aside }, at) => aside && claim(captionSpots(centres[at], radius + 4, aside, [])),
  );
  settle(space, claims);
  const arrows = writing.routes.map((route) =>
    route.map(({ step, number }) => {
      const curve = dodging(space, (bow) => arrowFor(step, bow));
      addLine(curve, COST.arrow);
      return { curve, number };
    }),
  );
  const numbers = arrows.map((route) =>
    route.map(({ curve, number }) => onLine(curve, number, -8)),
  );
  if (arrows.flat().length > 0) settle(space, claims, 1);

  const place = (one: Claim | undefined, [x, y] = POINT): Point => {
    const [u, v] = one?.taken?.at ?? [x, y];
    return [round(u - x), round(v - y)];
  };
  const cost = (one?: Claim) => (one?.taken ? space.cost(one.taken, [one, ...one.own]) : 0);
  return {
    rooms: centres.map((centre, at) => ({
      perch: perches[at],
      caption: place(captions[at], centre),
      badge: place(badges[at], centre),
      aside: place(asides[at], centre),
    })),
    curves,
    heads,
    times: times.map((time) => place(time)),
    routes: arrows.map((route, at) =>
      route.map(({ curve, number }, step) => ({
        curve: number ? curve : broken(space, curve),
        number,
        at: place(numbers[at][step]),
      })),
    ),
    crowding: [...times, ...captions].reduce((sum, one) => sum + cost(one), 0),
  };
}

/**
 * Each label takes its best place in turn. In later rounds the first make way for the last,
 * but none moves if what it covers costs less than `bearable`.
 */
function settle(space: Space, claims: Claim[], bearable = COST.lane): void {
  for (let again = 0; again < ROUNDS; again++) {
    for (const claim of claims) {
      if (claim.taken && space.cost(claim.taken, [claim, ...claim.own], bearable) < bearable)
        continue;
      if (claim.taken) space.remove(claim.taken);
      const { patch } = space.best(claim.spots, claim.own);
      claim.taken = space.add(patch, COST.label, claim);
    }
  }
}

/** As near the top as the doors allow. With doors all round, a crown goes inside the room. */
function perchOn(centre: Point, space: Space, fit: Fit, writing: Writing): Perch {
  const [{ radius }, scale] = [fit, pieceScale(fit)];
  const { patch, cost } = space.best(crownSpots(centre, radius, scale), [centre]);
  const tilt = cost === 0 ? patch.tilt : 0;
  // A token at the side stands further out, clear of what is written in the room.
  const stand = radius + (tilt ? 9 : 3) * scale;
  if (writing.crowns && cost === 0) space.add(patch, COST.label, patch);
  if (writing.tokens) {
    const size: Point = [7 * scale, 8 * scale];
    space.add({ at: outwards(centre, tilt, stand), size, round: 7 }, COST.token, patch);
  }
  const offset = (distance: number) => outwards(POINT, tilt, distance).map(round) as Point;
  return cost === 0
    ? { at: offset(radius + 5 * scale), tilt, scale, stand: offset(stand) }
    : { at: offset(radius * 0.68), tilt, scale: round(radius / 28), stand: offset(stand) };
}

function halves(lines: string[], textSize: number): Point {
  const widest = Math.max(...lines.map((line) => textWidth(line.trim(), textSize)));
  return [widest / 2, (lines.length * (textSize + 1) - 2) / 2];
}

function captionSize({ name, note = "", usualNote = "" }: RoomText, size: number) {
  const longer = note.length > usualNote.length ? note : usualNote;
  const lines = longer ? [...name, longer] : name;
  return lines.length > 0 ? halves(lines, size) : undefined;
}
