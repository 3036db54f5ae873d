/** What takes up space on a board, and the search for a clear place among it. */

import type { Point } from "./shape";

/** A rectangle with rounded corners: the points within `round` of a box. Sizes are halves. */
export interface Patch {
  at: Point;
  size: Point;
  round: number;
}

/** One thing, or the part of it in one cell. A line is many patches. */
interface Obstacle {
  patches: Patch[];
  /** What it costs to cover this. Below 1 it is untidy, and from 1 up it hides something. */
  cost: number;
  owner: unknown;
}

export const POINT: Point = [0, 0];
/** A `lane` is where a route's arrow may come later. Labels avoid it now, so as not to jump then. */
export const COST = { lane: 1 / 16, arrow: 1, token: 2, door: 2, label: 4, room: 5 };
const CELL = 32;
const OFF_THE_BOARD = 3;

export class Space {
  private cells = new Map<number, Obstacle[]>();

  constructor(private board: { width: number; height: number }) {}

  add(patch: Patch, cost: number, owner: unknown): Patch {
    for (const key of keysUnder(patch)) {
      const cell = this.cells.get(key);
      const last = cell?.at(-1);
      if (last && last.owner === owner && last.cost === cost) last.patches.push(patch);
      else if (cell) cell.push({ patches: [patch], cost, owner });
      else this.cells.set(key, [{ patches: [patch], cost, owner }]);
    }
    return patch;
  }

  remove(patch: Patch): void {
    for (const key of keysUnder(patch)) {
      this.cells.set(key, this.cells.get(key)?.filter(({ patches }) => patches[0] !== patch) ?? []);
    }
  }

  /** The first of the cheapest patches. It may cover what belongs to its `own` owners. */
  best<T extends Patch>(patches: T[], own: unknown[]): { patch: T; cost: number } {
    let best = { patch: patches[0], cost: Infinity };
    for (const patch of patches) {
      const cost = this.cost(patch, own, best.cost);
      if (cost < best.cost) best = { patch, cost };
      if (cost === 0) break;
    }
    return best;
  }

  /** Whether the patch touches an obstacle that `matters`. */
  meets(patch: Patch, matters: (obstacle: Obstacle) => boolean): boolean {
    for (const key of keysUnder(patch)) {
      for (const other of this.cells.get(key) ?? []) {
        if (touches(patch, other.patches) && matters(other)) return true;
      }
    }
    return false;
  }

  /** Each owner counts once. The sum stops when it reaches `enough`. */
  cost(patch: Patch, own: unknown[], enough = Infinity): number {
    const [[x, y], [wide, tall]] = [patch.at, patch.size];
    const { width, height } = this.board;
    const counted = [...own];
    let sum = x < wide || y < tall || x + wide > width || y + tall > height ? OFF_THE_BOARD : 0;
    this.meets(patch, ({ owner, cost }) => {
      if (counted.includes(owner)) return false;
      counted.push(owner);
      sum += cost;
      return sum >= enough;
    });
    return sum;
  }
}

function touches({ at, size, round }: Patch, others: Patch[]): boolean {
  for (const other of others) {
    const dx = Math.max(0, Math.abs(at[0] - other.at[0]) - size[0] - other.size[0]);
    const dy = Math.max(0, Math.abs(at[1] - other.at[1]) - size[1] - other.size[1]);
    const reach = round + other.round;
    if (dx * dx + dy * dy < reach * reach) return true;
  }
  return false;
}

function keysUnder({ at: [x, y], size: [wide, tall], round }: Patch): number[] {
  const cell = (pixels: number) => Math.floor(pixels / CELL);
  const keys = [];
  for (let row = cell(y - tall - round); row <= cell(y + tall + round); row++) {
    for (let column = cell(x - wide - round); column <= cell(x + wide + round); column++) {
      keys.push(row * 4096 + column);
    }
  }
  return keys;
}
