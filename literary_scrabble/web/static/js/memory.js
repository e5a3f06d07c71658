// What the browser keeps: between visits, or in "sessionStorage" for as long as the tab is open.
// Private windows may refuse, and then it keeps nothing.

export function recall(key, fallback, storage = "localStorage") {
  try {
    return JSON.parse(window[storage].getItem(key)) ?? fallback;
  } catch {
    return fallback;
  }
}

export function remember(key, value, storage = "localStorage") {
  try {
    window[storage].setItem(key, JSON.stringify(value));
  } catch {
    // It is only a convenience.
  }
}
