/** Where each room goes, in pixels, on a board of a given width. */

import { bounds, type Point, type Room, type Shape, type View } from "./shape";
import { nameLines, textWidth } from "./text";

export interface Fit {
  width: number;
  height: number;
  radius: number;
  /** Whether names are too long to go inside the rooms. */
  namesBelow: boolean;
  textSize: number;
  at: Map<Room, Point>;
  toPixels: (point: Point) => Point;
  toLayout: (point: Point) => Point;
}

export interface FitOptions {
  small?: boolean;
  names?: boolean;
  /** Whether to leave space for a line of text under each room. */
  notes?: boolean;
  /** Whether to leave space for a number on each door. */
  times?: boolean;
  view?: View;
  textSize?: number;
  /** Set the rooms this many times further apart, for labels that need the space. */
  spread?: number;
}

const RADIUS = 18;
/** A board is spread down the page alone until it is this much too tall, and only then scrolls. */
const MOST_DISTORTION = 1.8;
const COMFORTABLE_HEIGHT = 400;
/** Distances between the centres of the closest rooms. */
const GAP = {
  timed: 124,
  widest: 78,
  rows: 62,
  wrappedTimed: 76,
  wrapped: 50,
  tight: 35,
  least: 27,
};

export function fit(shape: Shape, width: number, options: FitOptions = {}): Fit {
  const { textSize = 12, spread = 1 } = options;
  const namesBelow = options.names !== false && shape.rooms.some((room) => [...room].length > 3);
  if (options.view) return { ...fitView(shape, width, options.view), namesBelow, textSize };

  const names = namesBelow ? shape.rooms.map((room) => nameLines(room, shape.rooms)) : [];
  const nameWidth = Math.max(0, ...names.flat().map((line) => textWidth(line.trim(), textSize)));
  const nameHeight = Math.max(0, ...names.map((lines) => lines.length)) * (textSize + 1);
  const margin = Math.min(30, (spread - 1) * 60);
  const side = Math.max(options.small ? 16 : RADIUS + 7, nameWidth / 2 + 3) + margin / 3;
  const inner = width - 2 * side;
  const leastGap = options.small ? 0 : Math.max(GAP.tight, nameWidth);
  const inCorridor = Math.max(
    leastGap + (namesBelow ? 8 : 0),
    options.times ? GAP.wrappedTimed : 0,
  );
  const points = arrange(shape, inner, leastGap, options.small ? 0 : inCorridor);
  const box = bounds(points);
  const closest = closestDistance(points);

  const widest = options.small
    ? 40
    : Math.max(options.times ? GAP.timed : GAP.widest, nameWidth + 36);
  const byHeight = ((options.small ? 130 : COMFORTABLE_HEIGHT) * closest) / box.height;
  const byWidth = (inner * closest) / (box.width || 1e-9);
  const tall = Math.max(byHeight, options.small ? 0 : Math.max(42, nameWidth));
  const gap = Math.max(options.small ? 4 : GAP.least, Math.min(widest, byWidth, tall));
  // Levels of a tree keep their distance when its width is squeezed.
  const inRows = !options.small && points.every(([, y]) => Number.isInteger(y)) && closest > 0.99;
  const rowGap = inRows
    ? Math.max(gap, Math.min(namesBelow || options.notes ? 80 : GAP.rows, tall))
    : gap;
  const columnGap = Math.max(
    gap,
    Math.min(gap * spread, byWidth),
    (gap * spread) / MOST_DISTORTION,
  );
  const [unitX, unitY] = [columnGap / closest, (rowGap * spread) / closest];

  const radius = Math.min(options.small ? 12 : RADIUS, gap * 0.41);
  const top = radius + (options.small ? 12 : 22) + margin;
  const bottom = radius + (options.small ? 8 : 20) + Math.max(nameHeight, margin);
  const toPixels = ([x, y]: Point): Point => [
    round(side + (x - box.x) * unitX),
    round(top + (y - box.y) * unitY),
  ];
  return {
    width: Math.round(2 * side + box.width * unitX),
    height: Math.round(top + bottom + box.height * unitY),
    radius: round(radius),
    namesBelow,
    textSize,
    at: new Map(shape.rooms.map((room, at) => [room, toPixels(points[at] ?? [0, 0])])),
    toPixels,
    toLayout: ([x, y]) => [box.x + (x - side) / unitX, box.y + (y - top) / unitY],
  };
}

function fitView(
  shape: Shape,
  available: number,
  view: View,
): Omit<Fit, "namesBelow" | "textSize"> {
  const unit = Math.max(GAP.least, Math.min(available / view.width, 620 / view.height, 110));
  const toPixels = ([x, y]: Point): Point => [
    round((x - view.x) * unit),
    round((y - view.y) * unit),
  ];
  return {
    width: Math.round(view.width * unit),
    height: Math.round(view.height * unit),
    radius: round(Math.min(RADIUS, unit * 0.41)),
    at: new Map(shape.rooms.map((room, at) => [room, toPixels(shape.positions[at] ?? [0, 0])])),
    toPixels,
    toLayout: ([x, y]) => [view.x + x / unit, view.y + y / unit],
  };
}

/** The rooms as given if they fit; else a corridor wraps, and anything wide turns on its side. */
function arrange(shape: Shape, width: number, leastGap: number, inCorridor: number): Point[] {
  const points = shape.positions;
  const box = bounds(points);
  const places = placesAlongCorridor(shape);
  const needed = box.width * (places ? inCorridor : leastGap);
  if (needed <= width * closestDistance(points)) return points;
  if (places) {
    const most = Math.max(2, Math.floor(width / Math.max(GAP.wrapped, inCorridor)) + 1);
    const columns = Math.ceil(points.length / Math.ceil(points.length / most));
    return places.map((place) => {
      const [row, column] = [Math.floor(place / columns), place % columns];
      return [row % 2 ? columns - 1 - column : column, row];
    });
  }
  return box.width > 1.3 * box.height ? points.map(([x, y]) => [y, x]) : points;
}

/** Each room's place from the left, if they are in one line with doors only to the next. */
function placesAlongCorridor({ rooms, doors, positions }: Shape): number[] | null {
  if (bounds(positions).height > 0) return null;
  const xs = positions.map(([x]) => x).sort((a, b) => a - b);
  const places = positions.map(([x]) => xs.indexOf(x));
  const place = new Map(rooms.map((room, at) => [room, places[at] ?? 0]));
  const short = doors.every(([a, b]) => Math.abs((place.get(a) ?? 0) - (place.get(b) ?? 0)) <= 1);
  return short ? places : null;
}

function closestDistance(points: Point[]): number {
  const fromLeft = points.toSorted((a, b) => a[0] - b[0]);
  let closest = Number.POSITIVE_INFINITY;
  fromLeft.forEach(([x, y], at) => {
    for (let other = at - 1; other >= 0 && x - fromLeft[other][0] < closest; other--) {
      closest = Math.min(closest, Math.hypot(x - fromLeft[other][0], y - fromLeft[other][1]));
    }
  });
  // Rooms drawn almost on top of each other must not blow the whole picture up.
  return Number.isFinite(closest) ? Math.max(closest, 0.5) : 1;
}

export function round(pixels: number): number {
  return Math.round(pixels * 10) / 10;
}
