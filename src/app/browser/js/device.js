// What a device may lack. Plain http has no clipboard, share sheet or wake lock.

/** @type {WakeLockSentinel | undefined} */
let wakeLock;
let wantsWakeLock = false;
let isAsking = false;

async function syncWakeLock() {
  const isHeld = wakeLock && !wakeLock.released;
  if (!wantsWakeLock) return isHeld && wakeLock?.release();
  if (document.hidden || isHeld || isAsking) return;
  isAsking = true;
  // A browser may refuse, to save a low battery.
  wakeLock = await navigator.wakeLock?.request("screen").catch(() => undefined);
  isAsking = false;
  if (!wantsWakeLock) await wakeLock?.release();
}
document.addEventListener("visibilitychange", syncWakeLock);
// Safari gives the first lock only just after a tap.
addEventListener("click", syncWakeLock);

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  wantsWakeLock = wanted;
  syncWakeLock();
}

export function keepStorage() {
  navigator.storage?.persist?.().catch(() => false);
}

/** @param {string} text */
export async function copy(text) {
  await navigator.clipboard.writeText(text);
}

export const canShare = () => "share" in navigator;

/** @param {string} title @param {string} url */
export function share(title, url) {
  navigator.share({ title, url }).catch(() => "cancelled");
}

export const isFramed = () => top !== self;

export const isIpad = () => "standalone" in navigator && navigator.maxTouchPoints > 0;

export const isOnHomeScreen = () => "standalone" in navigator && Boolean(navigator.standalone);
