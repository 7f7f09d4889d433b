/** What the browser keeps between visits. In private modes it may keep nothing. */

/**
 * @param {string} key
 * @returns {any}
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`hairpin ${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`hairpin ${key}`, JSON.stringify(value));
  } catch {
    // The link alone is enough to come back.
  }
}

/** @type {{name: string, language: string} & Record<"sound" | "fast" | "aid" | "pictures", boolean>} */
export const choices = {
  name: "",
  language: navigator.language.split("-")[0],
  sound: true,
  fast: false,
  aid: false,
  pictures: false,
  ...recall("choices"),
};

/** @param {Partial<typeof choices>} changes */
export function choose(changes) {
  remember("choices", Object.assign(choices, changes));
}
