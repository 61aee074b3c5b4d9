// The game, played by touch as far as the constructions. Each part starts and ends at home, and calls
// `shoot` with a name for each screen.

import { playHole, playPuzzle } from "./adviser.js";

const COURSES = ["Classic", "Conic", "Workshop", "Garden", "Funfair", "Glacier", "Deep Space"];
const HOLES = 9;
const ONWARD = ["Pass to Player 1", "Pass to Player 2", "Next hole", "Scorecard"];

async function courses(tab, shoot) {
  for (const course of COURSES) {
    const id = course.toLowerCase().replace(" ", "-");
    await tab.follow("Putt", course, "Play a round");
    for (let hole = 1; hole <= HOLES; hole++) {
      await shoot(`${id}-${hole}`);
      await playHole(tab, "course", id, hole);
      await tab.follow(hole < HOLES ? "Next hole" : "Scorecard");
    }
    // It does not time its strokes, so it may lose among machines.
    if (course !== "Funfair") await tab.find("Round won!", "text");
    await shoot(`${id}-card`);
    await tab.follow("Home");
  }
}

/** Pages through a puzzle's rule cards, to its board. */
async function readCards(tab, shoot, name) {
  await tab.pass(300);
  for (let card = 1; await tab.has("Close"); card++) {
    await shoot(`${name}-card-${card}`);
    await tab.follow((await tab.has("Next")) ? "Next" : "Got it");
    await tab.pass(100);
  }
  await shoot(name);
}

async function stages(tab, shoot) {
  await tab.follow("Build", "Puzzle 1 ");
  for (let number = 1, isLast = false; !isLast; number++) {
    const name = `puzzle-${String(number).padStart(2, "0")}`;
    await readCards(tab, shoot, name);
    await playPuzzle(tab, "puzzle", number);
    await shoot(`${name}-solved`);
    // The adviser only drags handles. The game's own tests build each construction by touch.
    isLast = await tab.has("Next: Constructions");
    await tab.follow("Next");
  }
  await readCards(tab, shoot, "constructions");
  await tab.follow("Back");
  await shoot("stages-solved");
  await tab.follow("Back");
}

async function dailies(tab, shoot) {
  const today = await tab.page.evaluate(() => new Date().toLocaleDateString("sv"));
  await tab.follow("Daily", "Hole · ");
  await shoot("daily-hole");
  await playHole(tab, "daily-hole", today);
  await tab.follow("Next: puzzle");
  await readCards(tab, shoot, "daily-puzzle");
  await playPuzzle(tab, "daily-puzzle", today);
  await tab.follow("Done");
  await shoot("daily-done");
  await tab.follow("Back");
}

async function party(tab, shoot) {
  await tab.follow("Putt", "Conic", "With friends", "Tee off");
  for (let turn = 1; turn <= 2 * HOLES; turn++) {
    await playHole(tab, "course", "conic", turn);
    await tab.find("Challenge a friend");
    if (turn === 1) await shoot("party-pass");
    const buttons = await Promise.all(ONWARD.map((name) => tab.has(name)));
    await tab.follow(ONWARD[buttons.indexOf(true)]);
    await tab.pass(300);
  }
  await shoot("party-card");
  await tab.follow("Home");
  await shoot("home-at-the-end");
}

export const PLAYTHROUGH = [courses, stages, dailies, party];
