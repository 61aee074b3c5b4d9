// Plays through every screen and most levels as a new player, and keeps a picture of each in dist/screenshots.
// It also remakes the pictures of the README and the editor's page. `cargo xtask screenshots` runs it.

import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { onPhone } from "./support/browser.js";
import { builtApp, Host } from "./support/host.js";
import { solveNewPuzzle } from "./support/moves.js";
import { FIRST_ELLIPSE, HOLE_1 } from "./support/places.js";
import { PLAYTHROUGH } from "./support/playthrough.js";

const SIZES = { phone: [390, 844], small: [360, 640], sideways: [844, 390], desktop: [1280, 800] };
const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

async function putt(tab, shoot) {
  await shoot("home");
  await tab.follow("Putt", "Classic", "Play a round");
  await shoot("first-tee");
  await tab.drag(HOLE_1.ball, [50, 145]);
  await tab.find("Next hole");
  await shoot("result");
  await tab.follow("Pause", "Scorecard");
  await shoot("scorecard");
  await tab.follow("Close", "Choose a hole", "Back");
  await shoot("courses");
  await tab.follow("Garden");
  await shoot("course");
  await tab.follow("Hole 5", "Caddie");
  await tab.find("Hide");
  await tab.pass(6000);
  await shoot("caddie");
  await tab.follow("Pause", "Choose a hole", "Back", "Workshop", "With friends");
  await shoot("party");
  await tab.follow("Tee off");
  await shoot("workshop");
  await tab.follow("Pause", "Home");
}

async function build(tab, shoot) {
  await tab.follow("Build");
  await shoot("stages");
  await tab.follow("Puzzle 4 ");
  await shoot("rule-card");
  await tab.follow("Next", "Got it");
  await tab.hold(FIRST_ELLIPSE.freeFocus, FIRST_ELLIPSE.cup);
  await shoot("loupe");
  await tab.touch("touchEnd");
  await tab.follow("Check");
  await tab.find("Next puzzle");
  await shoot("solved");
  await tab.follow("Back", "Back");
}

async function share(tab, shoot) {
  await tab.follow("Community");
  await shoot("community");
  await tab.follow("New level", "Puzzle", "Add a mirror");
  await shoot("palette");
  await tab.follow("Ellipse");
  await shoot("editor");
  await tab.follow("Details");
  await shoot("details");
  await tab.follow("Close", "Play");
  await solveNewPuzzle(tab);
  await tab.follow("Back to the editor", "Share");
  await tab.find("Get the link");
  await shoot("audit");
  await tab.follow("Get the link", "Show QR code");
  await shoot("qr-code");
  const link = await tab.sharedLink(() => tab.follow("Send link"));
  await tab.follow("Close", "Back");
  await tab.openLink(link);
  await tab.find("Check");
  await shoot("opened");
  await tab.follow("Back", "Opened");
  await shoot("opened-list");
  await tab.follow("New level", "Hole", "Add", "Pond", "Add", "Parabola");
  await shoot("hole-editor");
  await tab.follow("Back", "Back", "Daily");
  await tab.find("Puzzle · ");
  await shoot("daily");
  await tab.follow("Back", "Settings");
  await shoot("settings");
  await tab.follow("Language");
  await shoot("languages");
  await tab.follow("Deutsch", "Schließen");
  await shoot("german");
}

/** Puts pictures side by side, as `docs/images/NAME.png`. */
async function row(tab, name, pictures) {
  const image = (png) => `<img src="data:image/png;base64,${png.toString("base64")}">`;
  const style = "display: inline-flex; gap: 16px; padding: 16px; margin: 0; background: #04100c";
  const page = await tab.page.context().newPage();
  await page.setViewportSize({ width: 2000, height: 900 });
  await page.setContent(`<body style="${style}">${pictures.map(image).join("")}`);
  await page.locator("body").screenshot({ path: inProject(`docs/images/${name}.png`) });
}

/** Plays `parts` on a new device of this `size`, and then hands `finish` their pictures by name. */
async function tour(t, size, parts, finish = () => {}) {
  const [width, height] = SIZES[size];
  const play = async (tab) => {
    const taken = {};
    const shoot = async (name) => {
      await tab.pass(500);
      const path = inProject(`dist/screenshots/${size}/${name}.png`);
      taken[name] = await tab.page.screenshot({ path });
    };
    await tab.visit();
    for (const part of parts) await part(tab, shoot);
    await finish(taken, tab);
  };
  const device = { viewport: { width, height }, isMobile: false };
  await onPhone(await Host.start(t, builtApp()), play, device);
}

const SCREENS = [putt, build, share];

test("every screen: phone", (t) =>
  tour(t, "phone", SCREENS, async (taken, tab) => {
    await row(tab, "phone", [taken.home, taken.caddie, taken.solved, taken.daily]);
    await row(tab, "editor", [taken.palette, taken.editor, taken["hole-editor"], taken["qr-code"]]);
  }));

for (const size of ["small", "sideways"]) test(`every screen: ${size}`, (t) => tour(t, size, SCREENS));

test("every screen: desktop", (t) =>
  tour(t, "desktop", SCREENS, ({ solved }) => writeFileSync(inProject("docs/images/desktop.png"), solved)));

for (const size of ["phone", "small"]) test(`every level: ${size}`, (t) => tour(t, size, PLAYTHROUGH));
