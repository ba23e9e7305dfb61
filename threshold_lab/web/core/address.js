// The page's query string: the one place where a view's state is kept for reloads and links.

/** @returns {Settings} */
export const readQuery = () => Object.fromEntries(new URLSearchParams(location.search));

/** Set these parameters, drop those given as null, and leave the rest. @param {Record<string, string | null>} changes */
export function writeQuery(changes) {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  if (url.href !== location.href) history.replaceState(history.state, "", url);
}
