import assert from "node:assert/strict";
import { test } from "node:test";
import { addRoom, type Placed, removeDoor, renameRoom } from "../../docs/_widgets/editor/drawing";
import * as changes from "../../docs/_widgets/playground/changes";
import { earlierWork, isWorkedOn, loaded, store } from "../../docs/_widgets/playground/keeping";
import { formatLink } from "../../docs/_widgets/playground/link";
import { type Prepared, PUZZLES } from "../../docs/_widgets/playground/problem";
import { linkOf, type Session, setups } from "../../docs/_widgets/playground/session";
import {
  advanced,
  followed,
  redone,
  type Timeline,
  undone,
} from "../../docs/_widgets/playground/timeline";
import { newBrowser, openTab, usedBrowser } from "./browser";

// biome-ignore format: a corridor reads best as a row
const drawing: Placed = { rooms: ["1", "2", "3"], doors: [["1", "2"], ["2", "3"]], positions: [[0, 0], [1, 0], [2, 0]] };
const prepared = {
  opening: { name: "path:3", title: "", drawing },
  gallery: [],
} as unknown as Prepared;

const after = (timeline: Timeline, ...steps: ((now: Session) => Session)[]) =>
  steps.reduce((before, step) => advanced(before, step(before.now)), timeline);
const move = (room: string) => (now: Session) =>
  changes.withPlay(now, { moves: [...now.moves, [room]] });
const addressOf = ({ now }: Timeline) => formatLink(linkOf(now));
function open(address: string): Timeline {
  newBrowser();
  return loaded(address, prepared);
}

test("renaming keeps every puzzle's game, and removing a door ends them", () => {
  const played = after(
    open("#moves=2;3&strategy=2 3 22"),
    (now) => changes.withPuzzle(now, "sophie"),
    move("2"),
  ).now;
  const renamed = renameRoom(drawing, "2", "great hall");
  const retyped = changes.withText(played, "1 - great hall - 3", "whole");
  for (const now of [
    changes.withDrawing(played, renamed),
    changes.afterReading(retyped, { drawing: renamed, format: "edges", summary: "", notes: [] }),
  ]) {
    assert.deepEqual(now.moves, [["great hall"]]);
    assert.equal(now.others.castle?.strategy, '"great hall" 3 22');
  }
  const cut = changes.withDrawing(played, removeDoor(drawing, "1", "2"));
  assert.deepEqual([cut.moves, cut.others.castle?.moves], [[], []]);
});

test("the opponent's reply is undone with the move that it answers", () => {
  const played = after(
    open("#puzzle=mansion&tab=play"),
    move("1"),
    move("3"),
    move("2"),
    move("3"),
  );
  assert.deepEqual(undone(played).now.moves, [["1"], ["3"]]);
  assert.equal(redone(undone(played)).now.moves.length, 4);
});

test("a new link's Python leaves the reader's one Undo away, and Back keeps it", () => {
  const typed = after(open("#graph=path:3"), (now) => changes.adjusted(now, { code: "mine" }));
  assert.equal(followed(typed, "#code=older", prepared, true).now.code, "mine");
  const linked = followed(typed, "#code=theirs", prepared);
  assert.deepEqual([linked.now.code, undone(linked).now.code], ["theirs", "mine"]);
});

test("an answer about one text is not an answer about another", () => {
  const chosen = changes.withChoice(open("#graph=a,b,1,2").now, { time: "3", doors: "one-way" });
  assert.match(
    formatLink(linkOf(changes.withText(chosen, "a,b,1,23", "typed"))),
    /one_way=true&time=3/,
  );
  assert.doesNotMatch(
    formatLink(linkOf(changes.withText(chosen, "c,d,1,2", "whole"))),
    /one_way|time/,
  );
});

test("looking at a link is no work, and so crowds out none", () => {
  const { now } = open("#graph=path:3");
  assert.ok(!isWorkedOn(changes.adjusted(now, { tab: "why" }), now));
  assert.ok(isWorkedOn(move("2")(now), now));
});

test("a session of release 0.1 opens with its steps, its Python and its rounds", () => {
  usedBrowser();
  const { past, now } = loaded("", prepared);
  assert.deepEqual([now.text, now.moves, now.code], ["mario", [["2"], ["3"]], "print('mine')"]);
  assert.deepEqual(
    past.map(({ puzzle }) => puzzle),
    ["castle", "sleepwalker", "drunkard"],
  );
  assert.ok("hunts ezv4vr" in changes.withPuzzle(now, "sleepwalker").kept);
});

test("random edits, moves, undos and reloads, in five puzzles and two tabs, lose nothing", () => {
  const work = (now: Session) => JSON.parse(JSON.stringify([now.puzzle, now.drawing, setups(now)]));
  for (let seed = 1; seed <= 20; seed++) {
    let state = seed;
    const pick = <T>(items: T[]) => {
      state = (state * 48271) % 2147483647;
      return items[state % items.length];
    };
    const tabs = [newBrowser(), openTab()].map((storage) => {
      openTab(storage);
      return {
        storage,
        timeline: loaded("#graph=path:3", prepared),
        past: [] as unknown[],
        future: [] as unknown[],
      };
    });
    for (let turn = 0; turn < 120; turn++) {
      const tab = pick(tabs);
      const before = tab.timeline;
      const placed = before.now.drawing as Placed;
      const room = pick(placed.rooms);
      const step = (...steps: ((now: Session) => Session)[]) => {
        tab.timeline = after(before, ...steps);
        tab.past.push(work(before.now));
        tab.future = [];
      };
      const travel = (go: typeof undone, from: unknown[], to: unknown[]) => {
        tab.timeline = go(before);
        if (from.length === 0) return;
        to.push(work(before.now));
        assert.deepEqual(work(tab.timeline.now), from.pop());
      };
      pick([
        () => step((now) => changes.withDrawing(now, addRoom(placed, `new ${turn}`, [turn, 1]))),
        () => step((now) => changes.withDrawing(now, renameRoom(placed, room, `named ${turn}`))),
        () => step((now) => changes.withPuzzle(now, pick(PUZZLES))),
        () => step(...Array(before.now.puzzle === "mansion" ? 2 : 1).fill(move(room))),
        () => travel(undone, tab.past, tab.future),
        () => travel(redone, tab.future, tab.past),
      ])();
      // Tabs share this module's memory here, so each turn starts as a page would.
      openTab(tab.storage);
      loaded("", prepared);
      assert.ok(store(tab.timeline, addressOf(tab.timeline), true));
      const reloaded = loaded(addressOf(tab.timeline), prepared);
      assert.deepEqual(work(reloaded.now), work(tab.timeline.now));
      tab.timeline = reloaded;
    }
    openTab();
    loaded("", prepared);
    const found = earlierWork(prepared).map(({ now }) => work(now));
    assert.deepEqual(new Set(found), new Set(tabs.map(({ timeline }) => work(timeline.now))));
  }
});

test("another graph drops the given rooms, and the rules that need them", () => {
  const given = "cops=2&cop_rooms=1&prey_room=3&prey_first=true";
  const { now } = open(`#v=1&puzzle=mansion&graph=path:3&${given}`);
  assert.equal(now.rules.prey_first, true);
  assert.deepEqual(changes.withFile(now, "a b").rules, { cops: 2 });
});
