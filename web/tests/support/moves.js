// What a player does, and how the save shows it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { FIRST_ELLIPSE, HOLE_1, NEW_PUZZLE } from "./places.js";

export const ACE = /best_holes:\{\("opener",\d+\):1,/;
export const SOLVED = /marks:\{\("[\w-]+",\d+\):Unaided/;

/** A save whose round has this many strokes on hole 1. */
export const strokes = (count) => new RegExp(`pulls:\\[(\\(-?\\d+,-?\\d+\\),?){${count}}\\]`);

/** From home, starts the round without the opening, or goes on with it by `button`. */
export async function enterRound(tab, button) {
  await tab.follow(...(button ? [button] : ["Putt", "Classic", "Play a round"]));
  await tab.untilDepth(3);
}

export async function holeOut(tab) {
  await tab.drag(HOLE_1.ball, HOLE_1.ace);
  await tab.untilSaved(ACE);
}

/** Starts at the home screen. */
export async function solveFirstEllipse(tab) {
  await tab.follow("Build", "Puzzle 4 ", "Next", "Got it");
  await tab.drag(FIRST_ELLIPSE.freeFocus, FIRST_ELLIPSE.cup);
  await tab.follow("Check");
  await tab.untilSaved(SOLVED);
}

/** Solves a new puzzle with one ellipse, in the editor's test or from its link. */
export async function solveNewPuzzle(tab) {
  await tab.find("Check");
  await tab.drag(NEW_PUZZLE.foci[0], NEW_PUZZLE.tee);
  await tab.drag(NEW_PUZZLE.foci[1], NEW_PUZZLE.cup);
  await tab.follow("Check");
  await tab.page.getByRole("status").getByText("Solved!").waitFor();
}

/** Checks that a browser's strokes and traces have ended on the same bits as a native build's. */
export function assertNative(transcript) {
  const file = process.env.NATIVE_TRANSCRIPT;
  assert.ok(file, "set NATIVE_TRANSCRIPT to a file of what the `transcript` example prints");
  const native = readFileSync(file, "utf8");
  assert.notEqual(native, "");
  assert.deepEqual(transcript.split("\n"), native.split("\n"));
}
