// Where things are on a 390 by 844 screen, in CSS pixels. Only this file knows the game's layout.

export const SCREEN = { width: 390, height: 844 };

export const HOME = { play: [195, 449], build: [195, 641], community: [290, 738], settings: [356, 34] };

export const SETTINGS = { export: [105, 675], import: [285, 675] };

/** A pull from the ball to `ace` holes out, and one to `nudge` leaves it at `halfway`. */
export const HOLE_1 = { ball: [195, 645], ace: [195, 790], nudge: [195, 685], halfway: [195, 423] };

export const PUZZLES = { firstEllipse: [70, 520] };

export const FIRST_ELLIPSE = {
  gotIt: [285, 788],
  freeFocus: [153, 203],
  cup: [223, 263],
  check: [315, 803],
};

export const COMMUNITY = { newLevel: [100, 108], puzzle: [200, 538] };

/** A new puzzle, to which an ellipse is added. `next` is the yellow button. */
export const EDITOR = {
  next: [315, 803],
  ellipse: [128, 640],
  foci: [
    [145, 392],
    [245, 392],
  ],
  tee: [165, 512],
  cup: [225, 272],
  details: [356, 40],
  title: [195, 292],
  close: [336, 229],
};

/** The only or last button of a card or a sheet, and the one above it. */
export const SHEET = { last: [195, 785], lastButOne: [195, 722] };
