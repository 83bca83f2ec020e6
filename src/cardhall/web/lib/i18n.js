/** @type {Record<string, string>} */
let catalogue = {};

/** @param {string} language */
export async function loadLanguage(language) {
  document.documentElement.lang = language;
  if (language !== "en") catalogue = await (await fetch(`/static/lang/${language}.json`)).json();
}

/**
 * The English template, always a literal, is the key of its translation.
 * @param {string} template  @param {Record<string, string | number>} [values]
 */
export function t(template, values = {}) {
  return (catalogue[template] ?? template).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {string[]} items */
export const listOf = (items) => new Intl.ListFormat(document.documentElement.lang).format(items);
