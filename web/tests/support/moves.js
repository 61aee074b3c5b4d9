// What a player does, and how the save shows it.

import { FIRST_ELLIPSE, HOLE_1, HOME, PUZZLES } from "./places.js";

export const ACE = /best_holes:\{\("opener",\d+\):1,/;
export const SOLVED = /marks:\{\("[\w-]+",\d+\):Unaided/;

/** A save whose round has this many strokes on hole 1. */
export const strokes = (count) => new RegExp(`pulls:\\[(\\(-?\\d+,-?\\d+\\),?){${count}}\\]`);

/** From home, starts the round or goes on with it. */
export async function enterRound(tab) {
  await tab.tap(HOME.play);
  await tab.untilDepth(2);
}

export async function holeOut(tab) {
  await tab.drag(HOLE_1.ball, HOLE_1.ace);
  await tab.untilSaved(ACE);
}

/** From home. */
export async function solveFirstEllipse(tab) {
  await tab.tap(HOME.build);
  await tab.untilDepth(1);
  await tab.tap(PUZZLES.firstEllipse);
  await tab.untilDepth(3);
  await tab.tap(FIRST_ELLIPSE.gotIt);
  await tab.untilDepth(2);
  await tab.drag(FIRST_ELLIPSE.freeFocus, FIRST_ELLIPSE.cup);
  await tab.tap(FIRST_ELLIPSE.check);
  await tab.untilSaved(SOLVED);
}
