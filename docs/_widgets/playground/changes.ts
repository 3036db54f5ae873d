/** Each way in which a session changes. A change that changes nothing returns its session. */

import { type Door, neighbours, type Point, type Room } from "../board/shape";
import {
  type Drawing,
  freeSpot,
  isPlaced,
  type Placed,
  positionOf,
  withWays,
} from "../editor/drawing";
import { drawingText, type ReadingOptions } from "./link";
import { type Chosen, chosenFrom, type Example, optionsOf, type Puzzle } from "./problem";
import { moduleOf, OFFERED } from "./puzzles";
import type { Play } from "./puzzles/module";
import {
  linkOf,
  nameOf,
  type Session,
  type Setup,
  setups,
  showing,
  UNPLAYED,
  UNTOUCHED,
} from "./session";

/** What `graphs.read` gives. */
export interface Reading {
  drawing: Drawing;
  format: string;
  /** What was read, in one sentence. */
  summary: string;
  notes: string[];
  /** If the text is a result: the problem that it answers. */
  problem?: { puzzle: Puzzle; rules: Chosen };
}

const AS_WRITTEN = { formatChosen: false, one_way: null, round: null, reading: {} };
const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

function stepped(session: Session, kind: string, changes: Partial<Session>): Session {
  return { ...session, ...changes, pristine: false, notice: null, change: { kind, step: true } };
}

/** A change that neither Back nor Undo stops at: another tab, half a move, some code. */
export function adjusted(session: Session, changes: Partial<Session>): Session {
  return { ...stepped(session, "", changes), change: { kind: session.change?.kind ?? "" } };
}

/** Undo stops at each of the reader's moves, and Back does not. */
export function withPlay(session: Session, changes: Partial<Play>): Session {
  if ("side" in changes || changes.strategy === null) return stepped(session, "play", changes);
  const next = adjusted(session, changes);
  const replied = next.moves.length > session.moves.length && moduleOf(next.puzzle).isReply?.(next);
  if (replied || same(next.moves, session.moves)) return next;
  return stepped(session, session.change?.kind ?? "", changes);
}

export function withPuzzle(session: Session, puzzle: Puzzle): Session {
  return stepped(session, `puzzle ${puzzle}`, { ...turnedTo(session, puzzle), asked: true });
}

function turnedTo(session: Session, puzzle: Puzzle) {
  const { [puzzle]: setup = UNTOUCHED, ...others } = setups(session);
  return { ...setup, puzzle, others };
}

export function withRules(session: Session, values: Chosen): Session {
  const rules = chosenFrom(session.puzzle, values);
  if (same(rules, session.rules)) return session;
  return stepped(session, "rules", { ...UNPLAYED, rules, asked: true });
}

/** Makes the doors one-way or two-way, in the text's reading or else in the drawing. */
export function withOneWay(session: Session, one_way: boolean): Session {
  const { source, drawing } = session;
  if (source === "drawing" && isPlaced(drawing))
    return withDrawing(session, withWays(drawing, one_way));
  return readAgain(session, { one_way });
}

/** The same text, read in another way. */
export function readAgain(
  session: Session,
  how: Partial<Pick<Session, "one_way" | "round" | "reading" | "format" | "formatChosen">>,
): Session {
  // A text that has not been read yet is still new to the rules.
  const entered = session.lagging ? session.entered : null;
  const unread = { source: "text", lagging: true, entered, asked: true } as const;
  return stepped(session, "rules", { ...how, ...unread, ...eachSetup(session, unplayed) });
}

/** The reader has answered a question about the text. */
export function withChoice(session: Session, { doors, round, ...rest }: ReadingOptions): Session {
  // Numbers that are read as chances are played as chances, by a puzzle that can.
  const played = rest.chances && optionsOf(session.puzzle).some(({ name }) => name === "chances");
  const rules = played ? { ...session.rules, chances: true } : session.rules;
  const read = readAgain(session, {
    reading: { ...session.reading, ...rest },
    ...(doors && { one_way: doors === "one-way" }),
    ...(round && { round: round as Session["round"] }),
  });
  return { ...read, rules };
}

export function withoutChoices(session: Session): Session {
  return readAgain(session, { ...AS_WRITTEN, format: null });
}

export function withExample(session: Session, example: Example): Session {
  if (nameOf(session) === example.name) return session;
  return stepped(session, `example ${example.name}`, { ...afresh(session), ...showing(example) });
}

/** Another graph altogether, unless the reader has moved on since they asked for it. */
export function withNewDrawing(session: Session, drawing: Placed, askedIn: Session): Session {
  if (linkOf(session).graph !== linkOf(askedIn).graph) return session;
  const next = withDrawing({ ...session, ...afresh(session), found: null }, drawing);
  return stepped(next, `new ${drawingText(drawing)}`, { asked: true });
}

export function withFile(session: Session, text: string): Session {
  const plain = { ...AS_WRITTEN, positions: null };
  const next = withText({ ...session, ...afresh(session), ...plain }, text, "whole");
  return stepped(next, `file ${text.length}`, { asked: true });
}

/** A run of `typed` letters is one step to undo. */
export function withText(session: Session, text: string, entered: "typed" | "whole"): Session {
  const goesOn =
    entered === "typed" && session.entered === "typed" && session.change?.kind === "text";
  const next = stepped(session, "text", {
    text,
    format: session.formatChosen ? session.format : null,
    ...(entered === "whole" && text !== session.text && stillSaid(session, text)),
    source: "text",
    lagging: true,
    entered,
    asked: false,
  });
  return goesOn ? { ...next, change: { kind: "text" } } : next;
}

/** Answers about a text lapse when it is pasted over. Switches hold while a line of it remains. */
function stillSaid({ text: before, one_way, round }: Session, text: string) {
  const lines = new Set(before.split("\n"));
  const remains = text.split("\n").some((line) => line && lines.has(line));
  return { reading: {}, one_way: (remains && one_way) || null, round: remains ? round : null };
}

export function withFormat(session: Session, format: string | null): Session {
  const chosen = { format, formatChosen: format !== null, reading: {} };
  return withText({ ...session, ...chosen }, session.text, "whole");
}

export function withDrawing(session: Session, { unsettled: _, ...drawing }: Drawing): Session {
  const { drawing: before, lagging, source } = session;
  const { positions } = drawing;
  const inStep = before && !(lagging && source === "text");
  if (inStep && drawingText(before) === drawingText(drawing)) {
    if (same(positions, before.positions)) return session;
    return stepped(session, "draw", { drawing: { ...before, positions }, positions });
  }
  return stepped(session, "draw", {
    ...eachSetup(session, (setup, puzzle) => following(setup, puzzle, before, drawing)),
    drawing,
    positions: positions ?? null,
    source: "drawing",
    format: null,
    formatChosen: false,
    one_way: drawing.one_way ?? null,
    round: null,
    reading: {},
    lagging: true,
    entered: null,
    asked: false,
    ...(drawing.rooms.length === 0 && { text: "", found: null }),
  });
}

/** Python has read the text. Rooms that the reader placed stay where they are. */
export function afterReading(session: Session, { drawing, problem, ...found }: Reading): Session {
  const { entered } = session;
  const wanted = entered ? keptPositions(session, drawing, found.format) : session.positions;
  const positions = drawing.positions && wanted?.length === drawing.rooms.length ? wanted : null;
  const read: Session = {
    ...session,
    ...(entered &&
      eachSetup(session, (setup, puzzle) => following(setup, puzzle, session.drawing, drawing))),
    drawing: positions ? { ...drawing, positions } : drawing,
    positions,
    found,
    lagging: false,
  };
  if (entered !== "whole" || !problem || !OFFERED.includes(problem.puzzle)) return read;
  return { ...read, ...turnedTo(read, problem.puzzle), rules: problem.rules };
}

/** Python has written the drawing as text. */
export function afterWriting(
  session: Session,
  { text, format }: { text: string; format: string },
): Session {
  return { ...session, text, found: { format, notes: [] }, lagging: false };
}

function eachSetup(session: Session, change: (setup: Setup, puzzle: Puzzle) => Setup) {
  const all = Object.entries(setups(session)) as [Puzzle, Setup][];
  const changed = Object.fromEntries(all.map(([puzzle, setup]) => [puzzle, change(setup, puzzle)]));
  const { [session.puzzle]: own, ...others } = changed;
  return { ...own, others };
}

const unplayed = (setup: Setup): Setup => ({ ...setup, ...UNPLAYED });

/** Forgets whatever names the rooms of the old graph. */
function afresh(session: Session) {
  return eachSetup(session, ({ rules, side }, puzzle) => ({
    ...UNTOUCHED,
    side,
    rules: renamed(puzzle, rules, () => []),
  }));
}

/** After an edit, the rules follow a renamed room and forget a deleted one. Only a renaming keeps the game. */
function following(setup: Setup, puzzle: Puzzle, before: Drawing | null, after: Drawing): Setup {
  if (!before) return unplayed(setup);
  const [old, kept] = [new Set(before.rooms), new Set(after.rooms)];
  const fresh = after.rooms.filter((room) => !old.has(room));
  const follow = (room: Room): Room[] => {
    if (kept.has(room) || !old.has(room)) return [room];
    return fresh.length === 1 && old.size === kept.size ? fresh : [];
  };
  const rules = renamed(puzzle, setup.rules, follow);
  const names = new Map(before.rooms.map((room, at) => [room, after.rooms[at]]));
  const rename = (room: Room) => names.get(room) ?? room;
  const doors = before.doors.map((door) => door.map(rename) as Door);
  const onlyNames =
    before.rooms.every((room) => follow(room)[0] === rename(room)) &&
    drawingText({ ...before, rooms: before.rooms.map(rename), doors }) === drawingText(after);
  if (!onlyNames) return { ...unplayed(setup), rules };
  const moves = setup.moves.map((move) => move.map(rename));
  return { ...setup, rules, moves, strategy: setup.strategy && retyped(setup.strategy, rename) };
}

/** A typed strategy with each name, bare or in quotes, replaced. */
function retyped(strategy: string, rename: (room: Room) => Room): string {
  return strategy.replace(/"([^"]*)"|[\p{L}\p{N}_]+/gu, (word, quoted?: string) => {
    const name = rename(quoted ?? word);
    if (name === (quoted ?? word)) return word;
    return /^[\p{L}\p{N}_]+$/u.test(name) ? name : JSON.stringify(name);
  });
}

/** The rules with each room that they name replaced by one, or dropped with all that needs it. */
function renamed(puzzle: Puzzle, rules: Chosen, follow: (room: Room) => Room[]): Chosen {
  const next = { ...rules };
  for (const { name, kind, needs } of optionsOf(puzzle)) {
    if (needs && rules[needs] && !next[needs]) next[name] = null;
    if (next[name] == null || (kind !== "room" && kind !== "rooms")) continue;
    const rooms = ([rules[name]].flat() as Room[]).flatMap(follow);
    next[name] = rooms.length === 0 ? null : kind === "room" ? rooms[0] : rooms;
  }
  return chosenFrom(puzzle, next);
}

/** The old places with new rooms beside their neighbours, if most of the doors are the same. */
function keptPositions(
  { drawing: before, positions }: Session,
  after: Drawing,
  format: string,
): Point[] | null {
  if (!positions || !isPlaced(before) || !after.positions || format === "name") return null;
  const old = neighbours(before);
  const keptDoors = after.doors.filter(([a, b]) => old.get(a)?.includes(b));
  if (2 * keptDoors.length < after.doors.length) return null;
  const places = new Map(
    after.rooms.filter((room) => old.has(room)).map((room) => [room, positionOf(before, room)]),
  );
  for (const [room, near] of neighbours(after)) {
    const beside = near.map((other) => places.get(other)).find(Boolean);
    if (!places.has(room)) places.set(room, freeSpot([...places.values()], beside));
  }
  return after.rooms.map((room) => places.get(room) ?? [0, 0]);
}
