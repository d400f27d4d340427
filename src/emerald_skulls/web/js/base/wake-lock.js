// Keeps a phone's screen awake.

/** When to ask for the lock. Safari grants it only after a gesture, which a reload is not. */
const OCCASIONS = ["visibilitychange", "touchend", "click", "keydown"];

/**
 * Keeps the screen from dimming between one's turns. Browsers allow it only over HTTPS or on
 * localhost, and take the lock away whenever the page is hidden.
 * @returns {() => void} lets the screen sleep again
 */
export function keepAwake() {
  /** @type {Promise<WakeLockSentinel | null> | undefined} */
  let lock;
  /** @type {WakeLockSentinel | null | undefined} */
  let held;
  let asking = false;

  async function requestLock() {
    // compat: only where there is a lock
    if (document.hidden || asking || (held && !held.released)) return;
    asking = true;
    // compat: without it the screen dims as usual
    lock = navigator.wakeLock?.request("screen").catch(() => null);
    held = await lock;
    asking = false;
  }

  requestLock();
  for (const type of OCCASIONS) document.addEventListener(type, requestLock, true);
  return () => {
    for (const type of OCCASIONS) document.removeEventListener(type, requestLock, true);
    lock?.then((granted) => granted?.release()); // compat: only where there is a lock
  };
}
