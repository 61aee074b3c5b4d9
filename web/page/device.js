// The device's vibrator, languages and calendar.

const TICK_MS = 8;
/** How often the date is looked at. A timer for midnight would be wrong once the device has slept. */
const DATE_POLL_MS = 1000;

/** Whether haptics work. Desktop browsers and Firefox have `vibrate`, but it does nothing there. */
export function canTick() {
  return "vibrate" in navigator && navigator.maxTouchPoints > 0 && !navigator.userAgent.includes("Firefox/");
}

export function tick() {
  // Until the player has completed a tap, Chrome blocks this and logs an error.
  if (canTick() && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate(TICK_MS);
}

/** Their tags, the favourite first, with spaces between. */
export function languages() {
  return navigator.languages.join(" ");
}

/** The local date, as the digits YYYYMMDD. */
export function today() {
  const now = new Date();
  return now.getFullYear() * 10_000 + (now.getMonth() + 1) * 100 + now.getDate();
}

/** @param {() => void} onChange */
export function watchDate(onChange) {
  let date = today();
  setInterval(() => {
    if (date !== today()) onChange();
    date = today();
  }, DATE_POLL_MS);
}
