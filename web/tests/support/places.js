// Where things are on the boards that the tests play, in course units.

/** A pull from the ball to `ace` holes out, and one to `nudge` leaves it at `halfway`. */
export const HOLE_1 = { ball: [50, 125], ace: [50, 153], nudge: [50, 133.7], halfway: [50, 76.4] };

export const FIRST_ELLIPSE = { freeFocus: [42, 32], cup: [56, 44] };

/** A new puzzle, to which an ellipse has been added. */
export const NEW_PUZZLE = {
  foci: [
    [40, 70],
    [60, 70],
  ],
  tee: [44, 94],
  cup: [56, 46],
};
