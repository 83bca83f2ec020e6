// The script of the offline page. It is put into that page whole, so it can import nothing.

const BETWEEN_TRIES = 5000; // milliseconds

/** @param {string} selector */
const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

function chosenLanguage() {
  try {
    return JSON.parse(localStorage.getItem("cardhall.settings") ?? "{}").language;
  } catch {
    return undefined;
  }
}

async function retry() {
  const answer = await fetch("/", { cache: "no-store" }).catch(() => null);
  if (answer?.ok) location.reload();
}

const words = JSON.parse(part("#words").textContent);
const language = [chosenLanguage(), navigator.language.slice(0, 2), "en"].find((each) => each in words);
document.documentElement.lang = language;
for (const [selector, text] of Object.entries(words[language])) part(selector).textContent = text;

part("button").addEventListener("click", () => location.reload());
addEventListener("online", retry);
setInterval(() => document.hidden || retry(), BETWEEN_TRIES);

export {};
