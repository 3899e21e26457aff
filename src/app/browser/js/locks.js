// Which tab has first claim on a key. Two tabs' writes to storage are not ordered, and their locks are.

/** @type {Map<string, () => void>} */
const releases = new Map();

/** @param {string} name @returns {Promise<boolean>} False if another tab has it. Plain http has no locks. */
export const claim = (name) =>
  new Promise((answer) => {
    if (!navigator.locks || releases.has(name)) return answer(true);
    const hold = (/** @type {Lock | null} */ lock) => {
      answer(Boolean(lock));
      return lock && new Promise((release) => releases.set(name, () => release(true)));
    };
    navigator.locks.request(name, { ifAvailable: true }, hold).catch(() => answer(true));
  });

/** @param {string} name */
export function release(name) {
  releases.get(name)?.();
  releases.delete(name);
}
