// What the app asks of the browser. Plain http has no clipboard, share sheet or wake lock, so each is optional.

/** @type {WakeLockSentinel | undefined} */
let wakeLock;
let wantsWakeLock = false;
/** The fragment that the last step in history was taken from. */
let cameFrom = "";

async function syncWakeLock() {
  if (!wantsWakeLock) return wakeLock?.release();
  if (document.hidden || (wakeLock && !wakeLock.released)) return;
  // A browser may refuse, to save a low battery.
  wakeLock = await navigator.wakeLock?.request("screen").catch(() => undefined);
  if (!wantsWakeLock) await wakeLock?.release();
}
document.addEventListener("visibilitychange", syncWakeLock);

addEventListener("hashchange", (event) => {
  cameFrom = event.oldURL ? new URL(event.oldURL).hash.slice(1) : "";
});

/** @returns {Storage | undefined} */
function storage() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

const picker = Object.assign(document.createElement("input"), { type: "file" });
/** @type {Intl.DateTimeFormat | undefined} Slow to make, so not made until a date is shown. */
let dates;

export const device = {
  /** @param {string} text */
  announce(text) {
    document.getElementById("announcer")?.replaceChildren(text);
  },

  /** @param {string} name @param {string} text */
  download(name, text) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  },

  /** @param {string} text @param {(copied: boolean) => void} done */
  copy(text, done) {
    if (!navigator.clipboard) return done(false);
    navigator.clipboard.writeText(text).then(
      () => done(true),
      () => done(false),
    );
  },

  print: () => window.print(),

  /** @param {string} paths @param {(texts: string[]) => void} done */
  async fetchTexts(paths, done) {
    const text = (/** @type {Response} */ response) => (response.ok ? response.text() : Promise.reject(response));
    done(await Promise.all(paths.split(" ").map((path) => fetch(path).then(text))).catch(() => []));
  },

  canShare: () => "share" in navigator,

  /** @param {string} title @param {string} url */
  share(title, url) {
    navigator.share({ title, url }).catch(() => "cancelled");
  },

  /**
   * It has no type filter, which would grey files out on an iPad.
   * @param {number} limit @param {(bytes: Uint8Array | undefined) => void} done
   */
  pickFile(limit, done) {
    picker.value = "";
    picker.onchange = async () => {
      const file = picker.files?.[0];
      if (file) done(file.size > limit ? undefined : new Uint8Array(await file.arrayBuffer()));
    };
    picker.click();
  },

  isFramed: () => top !== self,

  isIpadTab: () => "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0,

  site: () => location.origin + location.pathname,

  /** @param {boolean} wanted */
  keepAwake(wanted) {
    wantsWakeLock = wanted;
    syncWakeLock();
  },

  keepStorage() {
    navigator.storage?.persist?.().catch(() => false);
  },

  /** @param {string} key */
  storedHead: (key) => storage()?.getItem(key)?.split("\n", 2).join("\n"),

  /** @param {string} prefix */
  storedKeys: (prefix) => Object.keys(storage() ?? {}).filter((key) => key.startsWith(prefix)),

  /** @param {number} milliseconds */
  dateWords(milliseconds) {
    dates ??= new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
    return milliseconds < 8e15 ? dates.format(milliseconds) : "";
  },

  fragment: () => location.hash.slice(1),

  /** @param {string} fragment @param {boolean} replace */
  navigate(fragment, replace) {
    if (!replace) return location.assign(`#${fragment}`);
    history.replaceState(null, "", `#${fragment}`);
    dispatchEvent(new HashChangeEvent("hashchange"));
  },

  /** @param {string} fragment */
  returnTo(fragment) {
    if (cameFrom !== fragment) return device.navigate(fragment, true);
    cameFrom = "";
    history.back();
  },

  /** @param {string} theme @param {string} title */
  setTheme(theme, title) {
    document.documentElement.dataset.theme = theme;
    document.title = title;
  },

  /** @param {string} event @param {() => void} handler */
  listen: (event, handler) => addEventListener(event, () => handler()),
};

globalThis.device = device;
