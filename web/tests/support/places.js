// Where things are on a 390 by 844 screen, in CSS pixels. Only this file knows the game's layout.

export const SCREEN = { width: 390, height: 844 };

export const HOME = { play: [195, 535], build: [195, 730], settings: [356, 34] };

export const SETTINGS = { export: [105, 735], import: [285, 735] };

/** A pull from the ball to `ace` holes out, and one to `nudge` leaves it at `halfway`. */
export const HOLE_1 = { ball: [195, 645], ace: [195, 790], nudge: [195, 685], halfway: [195, 423] };

export const PUZZLES = { firstEllipse: [70, 520] };

export const FIRST_ELLIPSE = {
  gotIt: [285, 788],
  freeFocus: [153, 203],
  cup: [223, 263],
  check: [315, 803],
};
