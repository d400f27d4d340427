// Keeps a phone's screen awake.

/**
 * Keeps the screen from dimming between one's turns. Browsers allow it only over HTTPS or on
 * localhost, and take the lock away whenever the page is hidden.
 * @returns {() => void} lets the screen sleep again
 */
export function keepAwake() {
  /** @type {Promise<WakeLockSentinel | null> | undefined} */
  let lock;

  function requestLock() {
    if (document.hidden) return;
    // compat: without it the screen dims as usual
    lock = navigator.wakeLock?.request("screen").catch(() => null);
  }

  requestLock();
  document.addEventListener("visibilitychange", requestLock);
  return () => {
    document.removeEventListener("visibilitychange", requestLock);
    lock?.then((held) => held?.release()); // compat: only where there is a lock
  };
}
