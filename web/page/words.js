// Translates the page's own text. This script is inlined in index.html and imports nothing, so the
// error message is translated even when no other script loads.

/** @type {Record<string, Record<string, string> | undefined>} Messages by language and key. */
const translations = JSON.parse(document.body.dataset.translations ?? "{}");
const known = [document.documentElement.lang, ...Object.keys(translations)];
const words = translations[[savedLanguage() ?? "", ...navigator.languages].map(bestFor).find(Boolean) ?? ""];

if (words) {
  document.documentElement.lang = words.language;
  // `data-words="key"` stands for an element's text, and `"key attribute"` for that attribute.
  for (const node of Array.from(document.querySelectorAll("[data-words]"))) {
    const [key, attribute] = (node.getAttribute("data-words") ?? "").split(" ");
    if (attribute) node.setAttribute(attribute, words[key]);
    else node.textContent = words[key];
  }
}

/**
 * The known language with the same region as `tag`, or else with any.
 * @param {string} tag
 */
function bestFor(tag) {
  const [language] = tag.split("-");
  return known.find((other) => other === tag) ?? known.find((other) => other.split("-")[0] === language);
}

/** The language that the player has chosen in the game's settings, if any. */
function savedLanguage() {
  try {
    return localStorage.getItem("conic-golf/save.ron")?.match(/language: Some\("([\w-]+)"\)/)?.[1];
  } catch {
    // The browser allows no storage, so there is no save.
    return undefined;
  }
}
