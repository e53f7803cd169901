/** Draws a suggested turn over the map, on this client alone. It writes nothing. */
import { footprintOf, measuresAt, pointAt, type Position, sceneOf } from "../data/index.ts";
import type { PlacedArea } from "../engine/index.ts";
import { middleOfPlace, outlineOf, range } from "../rules/index.ts";
import { hooks } from "../utils/index.ts";
import { wallsOfArea } from "./aiming.ts";

export interface PlanMark {
  token: TokenDocument;
  /** The token's top left corner at each waypoint, in pixels, without where it stands. */
  path: Position[];
  targets: TokenDocument[];
  areas: PlacedArea[];
}

type OnDrag = (token: TokenDocument, to: Position) => void;

interface Disc extends Position {
  radius: number;
}

const GOLD = 0xffd84d;
const RED = 0xff5d73;
const SHADE = 0x0c0e12;

/** In spaces, so that the marks keep their look on any grid. */
const LINE = 0.055;
const DASH = 0.16;
const GAP = 0.11;
const ARROW = 0.17;

const DASHES_OF_A_RING = 14;

/** The most dashes on one leg, however long it is. */
const MOST_DASHES = 400;

let shown: PIXI.Container | undefined;
let endDrag: (() => void) | undefined;

function discOf(token: TokenDocument, place: Position = token._source): Disc {
  const measures = measuresAt(token);
  const footprint = { ...footprintOf(token, measures), ...pointAt(place, measures) };
  const { x, y } = middleOfPlace(footprint, measures);
  const { pixels } = measures;
  return { x: x * pixels, y: y * pixels, radius: (Math.min(footprint.width, footprint.height) * pixels) / 2 };
}

const distance = (from: Position, to: Position): number => Math.hypot(to.x - from.x, to.y - from.y);

/** The point that lies some way from one point towards another, and some way to the side. */
function toward(from: Position, to: Position, ahead: number, aside = 0): Position {
  const length = distance(from, to) || 1;
  const across = (to.x - from.x) / length;
  const down = (to.y - from.y) / length;
  return { x: from.x + across * ahead - down * aside, y: from.y + down * ahead + across * aside };
}

/** The dashes of a line between the rims of two discs. */
function dashesBetween(from: Disc, to: Disc, pixels: number, dash = DASH): Position[][] {
  const length = distance(from, to) - from.radius - to.radius;
  const count = Math.min(MOST_DASHES, Math.ceil(length / ((dash + GAP) * pixels)));
  const period = length / (count - GAP / (dash + GAP));
  const at = (dashes: number): Position => toward(from, to, from.radius + dashes * period);
  return range(Math.max(0, count)).map((index) => [at(index), at(index + dash / (dash + GAP))]);
}

const dashesRound = (radius: number): Position[][] =>
  range(DASHES_OF_A_RING).map((dash) =>
    [0, 0.3, 0.6]
      .map((part) => (2 * Math.PI * (dash + part)) / DASHES_OF_A_RING)
      .map((angle) => ({ x: radius * Math.cos(angle), y: radius * Math.sin(angle) })),
  );

function trace(pen: PIXI.Graphics, line: Position[]): void {
  line.forEach(({ x, y }, index) => (index ? pen.lineTo(x, y) : pen.moveTo(x, y)));
}

/** Each line lies on a darker one, so that it shows on a pale map too. */
function drawLines(pen: PIXI.Graphics, lines: Position[][], width: number, colour: number): void {
  pen.lineStyle(width * 1.9, SHADE, 0.45);
  for (const line of lines) trace(pen, line);
  pen.lineStyle(width, colour, 1);
  for (const line of lines) trace(pen, line);
}

function drawRing(pen: PIXI.Graphics, { x, y, radius }: Disc, width: number, colour: number): void {
  pen.lineStyle(width * 3.5, colour, 0.25).drawCircle(x, y, radius);
  pen.lineStyle(width, colour, 1).drawCircle(x, y, radius);
}

function drawPath(pen: PIXI.Graphics, stops: Disc[], pixels: number): void {
  // It starts and ends at a rim, and runs through its bends.
  const points = stops.map((stop, index) => (index && index < stops.length - 1 ? { ...stop, radius: 0 } : stop));
  const dashes = points.slice(1).flatMap((to, index) => dashesBetween(points[index] ?? to, to, pixels));
  drawLines(pen, dashes, LINE * pixels, GOLD);
}

/** An arrowhead on the target's rim. A dotted line leads to it from an attacker who is not beside them. */
function drawAttack(pen: PIXI.Graphics, from: Disc, target: Disc, pixels: number): void {
  const size = ARROW * pixels;
  const base = target.radius + size * 0.7;
  drawLines(pen, dashesBetween(from, { ...target, radius: base }, pixels, LINE), LINE * pixels * 0.8, RED);
  const tip = toward(target, from, base - size * 1.5);
  pen.lineStyle(LINE * pixels * 0.5, SHADE, 1).beginFill(RED, 1);
  trace(pen, [tip, toward(target, from, base, size), toward(target, from, base, -size), tip]);
  pen.endFill();
}

function drawArea(pen: PIXI.Graphics, area: PlacedArea, scene: Scene): void {
  const { size } = scene.grid;
  const corners = outlineOf(area, wallsOfArea(area, scene)).map(([x, y]) => ({ x: x * size, y: y * size }));
  pen.lineStyle(LINE * size * 0.6, RED, 1).beginFill(RED, 0.18);
  trace(pen, [...corners, ...corners.slice(0, 1)]);
  pen.endFill();
}

function ghostOf(token: TokenDocument, { x, y, radius }: Disc, pixels: number): PIXI.Container {
  const ghost = new PIXI.Container();
  const inner = radius - LINE * pixels;
  ghost.position.set(x, y);
  ghost.addChild(new PIXI.Graphics()).beginFill(SHADE, 0.45).drawCircle(0, 0, inner).endFill();
  const texture = token.texture.src ? foundry.canvas.getTexture(token.texture.src) : null;
  if (texture instanceof PIXI.Texture) {
    const picture = ghost.addChild(new PIXI.Sprite(texture));
    picture.position.set(-inner, -inner);
    picture.width = 2 * inner;
    picture.height = 2 * inner;
    picture.alpha = 0.55;
    picture.mask = ghost.addChild(new PIXI.Graphics()).beginFill(SHADE, 1).drawCircle(0, 0, inner).endFill();
  }
  drawLines(ghost.addChild(new PIXI.Graphics()), dashesRound(inner), LINE * pixels * 0.8, GOLD);
  return ghost;
}

/** A ghost follows the pointer from space to space. It goes back when it is let go, until the plan is drawn again. */
function makeDraggable(ghost: PIXI.Container, token: TokenDocument, end: Position, onDrag: OnDrag): void {
  const moveTo = (place: Position): void => {
    const { x, y } = discOf(token, place);
    ghost.position.set(x, y);
  };
  let dragged: Position | undefined;
  ghost.eventMode = "static";
  ghost.cursor = "grab";
  ghost.on("pointerdown", (press: PIXI.FederatedPointerEvent) => {
    const { stage, tokens } = canvas;
    if (press.button !== 0 || !stage || !tokens) return;
    // Foundry would start to select by a rectangle.
    press.stopPropagation();
    endDrag?.();
    const grip = press.getLocalPosition(tokens);
    const follow = (event: PIXI.FederatedPointerEvent): void => {
      const { x, y } = event.getLocalPosition(tokens);
      const loose = { x: end.x + x - grip.x, y: end.y + y - grip.y };
      const snapped = token.object?.getSnappedPosition(loose) ?? loose;
      dragged = { x: Math.round(snapped.x), y: Math.round(snapped.y) };
      moveTo(dragged);
    };
    stage.on("pointermove", follow);
    endDrag = () => {
      stage.off("pointermove", follow);
      dragged = undefined;
      endDrag = undefined;
    };
  });
  const drop = (): void => {
    const to = dragged;
    endDrag?.();
    moveTo(end);
    if (to && distance(to, end) >= 1) onDrag(token, to);
  };
  ghost.on("pointerup", drop);
  ghost.on("pointerupoutside", drop);
}

/** Draws the marks into a container. Unlike `showPlanMarks`, it lets a failure through. */
export function drawPlanMarks(layer: PIXI.Container, marks: readonly PlanMark[], onDrag: OnDrag): void {
  const under = layer.addChild(new PIXI.Graphics());
  const over = new PIXI.Graphics();
  under.eventMode = "none";
  over.eventMode = "none";
  for (const { token, path, targets, areas } of marks) {
    const { pixels } = measuresAt(token);
    const start = discOf(token);
    const stops = path.map((place) => discOf(token, place));
    const last = stops.at(-1) ?? start;
    const end = path.at(-1);
    for (const area of areas) drawArea(under, area, sceneOf(token));
    drawRing(under, start, LINE * pixels, GOLD);
    drawPath(under, [start, ...stops], pixels);
    if (end) makeDraggable(layer.addChild(ghostOf(token, last, pixels)), token, end, onDrag);
    for (const target of new Set(targets))
      if (target !== token && target.parent === token.parent) drawAttack(over, last, discOf(target), pixels);
  }
  layer.addChild(over);
}

export function clearPlanMarks(): void {
  const old = shown;
  shown = undefined;
  try {
    endDrag?.();
    // Foundry may have destroyed it with the scene that was in view.
    if (old && !old.destroyed) old.destroy({ children: true });
  } catch (error) {
    console.error(error);
  }
}

/** Shows a GM a plan in place of the last one. The plan still plays without its marks, so a failure is only logged. */
export function showPlanMarks(marks: readonly PlanMark[], onDrag: OnDrag): void {
  clearPlanMarks();
  const inView = marks.filter(({ token }) => token.parent === canvas.scene);
  if (!game.user.isGM || !canvas.ready || !inView.length) return;
  try {
    shown = canvas.controls?.addChild(new PIXI.Container());
    if (shown) drawPlanMarks(shown, inView, onDrag);
    clearWithScene();
  } catch (error) {
    console.error(error);
    clearPlanMarks();
  }
}

let listener: number | undefined;

/** Marks do not outlast the view of their scene. */
function clearWithScene(): void {
  listener ??= hooks().on("canvasTearDown", clearPlanMarks);
}
