import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board, type Drag, type Layers, type Point, type Room } from "../board";
import { Button, Controls, useWidth } from "../kit";
import { Details, type Subject } from "./details";
import {
  EMPTY,
  freeSpot,
  MOST_DRAWN_ROOMS,
  moveRoom,
  type Placed,
  positionOf,
  probabilitiesOf,
  timesOf,
} from "./drawing";
import "./editor.css";
import { Toolbar } from "./toolbar";
import * as gestures from "./tools";
import { type Outcome, TOOLS, type Tool } from "./tools";
import { type Undo, useUndo } from "./undo";
import { LEAST_UNIT, useFolded, useView } from "./view";

export interface EditorProps extends Layers {
  value: Placed;
  onChange: (drawing: Placed) => void;
  /** What is being drawn, for those who cannot see it. */
  label: string;
  /** Show and edit probabilities and times. */
  numbers?: boolean;
  /** False leaves the times out of `numbers`. */
  times?: boolean;
  /** Whether a door's number is the chance of taking it, and not its time. */
  chances?: boolean;
  /** The room that gets no share when no probabilities are given: by default the first, or none. */
  start?: Room | null;
  /** Offer a door from a room to itself. */
  loops?: boolean;
  /** Offer to make a door one-way, even if none is yet. */
  oneWay?: boolean;
  mostRooms?: number;
  tools?: readonly Tool[];
  /** An undo history that outlives the editor. By default it keeps its own. */
  history?: Undo;
  /** More buttons. */
  children?: ComponentChildren;
}

const ALL_TOOLS = Object.keys(TOOLS) as Tool[];
const UNMEASURED_WIDTH = 320;
const NUDGES: Record<string, Point> = {
  ArrowLeft: [-0.5, 0],
  ArrowRight: [0.5, 0],
  ArrowUp: [0, -0.5],
  ArrowDown: [0, 0.5],
};

/** Draws a graph by mouse, touch or keyboard. `onChange` is called once for each finished edit. */
export function Editor(props: EditorProps) {
  const {
    value,
    onChange,
    numbers = false,
    times = numbers,
    start,
    loops = false,
    mostRooms = MOST_DRAWN_ROOMS,
  } = props;
  const { tools: offered = ALL_TOOLS, history: given, children, ...layers } = props;
  const tools = offered.filter((tool) => tool !== "turn" || props.oneWay || value.one_way);
  const root = useRef<HTMLDivElement>(null);
  const pixels = useWidth(root, "editor") ?? UNMEASURED_WIDTH;
  const drawing = useFolded(value, pixels);
  const view = useView(drawing, pixels, numbers || drawing.rooms.some((room) => room.length > 3));
  const ownHistory = useUndo(value, onChange);
  const history = given ?? ownHistory;
  const [picked, setTool] = useState<Tool>();
  const tool = picked && tools.includes(picked) ? picked : (tools[0] ?? "add");
  const [{ held: chosen, said }, setOutcome] = useState<Outcome>({});
  const [drag, setDrag] = useState<Drag | null>(null);
  const [subject, setSubject] = useState<Subject | null>(null);
  const refocus = useRef<Room | undefined>(undefined);

  const held = chosen !== undefined && drawing.rooms.includes(chosen) ? chosen : null;
  const now = { drawing, tool, held, mostRooms };
  const apply = (outcome: Outcome) => {
    setOutcome(outcome);
    setSubject(null);
    if (outcome.drawing && outcome.drawing !== drawing) onChange(outcome.drawing);
  };
  useLayoutEffect(() => setSubject(null), [value]);
  useLayoutEffect(() => {
    if (refocus.current === undefined) return;
    const rooms = root.current?.querySelectorAll<SVGElement>("[data-room]");
    rooms?.[drawing.rooms.indexOf(refocus.current)]?.focus({ preventScroll: true });
    refocus.current = undefined;
  });

  function onDrag(next: Drag) {
    setDrag(next.phase === "move" ? next : null);
    if (next.phase === "end") apply(gestures.dropRoom(now, next.room, next.point, next.over));
  }

  function onRoomKey(room: Room, event: KeyboardEvent) {
    const nudge = (event.shiftKey || (tool === "move" && held === room)) && NUDGES[event.key];
    if (nudge) {
      const [x, y] = positionOf(drawing, room);
      apply({ ...gestures.place(drawing, room, [x + nudge[0], y + nudge[1]]), held: chosen });
    } else if (["Delete", "Backspace"].includes(event.key) && tools.includes("delete")) {
      remove(room);
    } else if (event.key === "Escape") apply({});
    else return;
    event.preventDefault();
  }

  function remove(room: Room) {
    const at = drawing.rooms.indexOf(room);
    refocus.current = drawing.rooms[at - 1] ?? drawing.rooms[at + 1];
    apply(gestures.deleteRoom(drawing, room));
  }

  function onRoom(room: Room) {
    if (tool === "rename") setSubject({ room });
    else if (tool === "delete") remove(room);
    else apply(gestures.tapRoom(now, room));
  }

  const travel = (go: () => void) => () => {
    setOutcome({});
    go();
  };
  const steps = { ...history, undo: travel(history.undo), redo: travel(history.redo) };
  function onKeyDown(event: KeyboardEvent) {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key) || subject) return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? steps.redo : steps.undo)();
  }

  const pulling = drag && gestures.drawsDoors(tool) ? drag : null;
  const moving = pulling ? null : drag;
  const shape = useMemo(() => {
    const moved = moving ? moveRoom(drawing, moving.room, moving.point) : drawing;
    return numbers
      ? {
          ...moved,
          probabilities: probabilitiesOf(moved, start),
          weights: times ? timesOf(moved) : undefined,
        }
      : moved;
  }, [drawing, moving, numbers, times, start]);
  const lit = [held, drag?.room, pulling?.over, subject && "room" in subject ? subject.room : null];
  const editsDoors = tool === "rename" && times;
  const help = editsDoors
    ? `Tap a room for its name${numbers ? " and probability" : ""}, or a door for its ${props.chances ? "chance" : "time"}.`
    : TOOLS[tool].help;

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of its controls
    <div ref={root} class="editor" data-tool={tool} onKeyDown={onKeyDown}>
      <Toolbar
        tool={tool}
        tools={tools}
        numbers={numbers}
        history={steps}
        onTool={(next) => {
          setTool(next);
          apply({});
        }}
      />
      <div class="editor-paper">
        <div style={{ minWidth: `${Math.floor(view.width * LEAST_UNIT)}px` }}>
          <Board
            {...layers}
            shape={shape}
            view={view}
            numbers={numbers}
            marks={[
              ...(layers.marks ?? []),
              { rooms: lit.filter((room) => typeof room === "string"), tone: "look" },
            ]}
            onRoom={onRoom}
            onRoomKey={onRoomKey}
            onDrag={onDrag}
            onBackground={(point) => apply(gestures.tapSpace(now, point))}
            onDoor={
              editsDoors
                ? (door) => setSubject({ door })
                : tool === "delete" || tool === "turn"
                  ? (door) => apply(gestures.tapDoor(now, door))
                  : undefined
            }
            overlay={(toPixels) =>
              pulling && (
                <path
                  class="editor-thread"
                  d={`M${toPixels(positionOf(drawing, pulling.room))}L${toPixels(pulling.point)}`}
                />
              )
            }
          />
        </div>
      </div>
      {subject && (
        <Details
          key={JSON.stringify(subject)}
          {...{ drawing, subject, numbers, times, loops, start }}
          chances={props.chances}
          onClose={(next, room) => {
            refocus.current = room;
            apply({ drawing: next, said: next && "Saved." });
          }}
        />
      )}
      <div class="editor-help no-print" role="status">
        {said && <b>{said} </b>}
        {held === null && help}
      </div>
      <Controls>
        {tools.includes("add") && (
          <Button
            quiet
            onClick={() => apply(gestures.build(now, freeSpot(drawing.positions), null))}
          >
            New room
          </Button>
        )}
        {tools.includes("delete") && (
          <Button
            quiet
            onClick={() => {
              setTool(tools[0] ?? "add");
              apply({ drawing: { ...EMPTY, one_way: value.one_way }, said: "Cleared." });
            }}
          >
            Clear
          </Button>
        )}
        {children}
      </Controls>
    </div>
  );
}
