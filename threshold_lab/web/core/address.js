// The page's address. Its query is the one place where a view's state is kept for reloads and links.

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

/** @param {URL} url */
export const isOnlyHere = ({ protocol, hostname }) =>
  protocol === "file:" || /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);

/** The address as other computers can reach it, where the server knows how. @param {string} href @param {Host} host */
export function addressForClass(href, host) {
  const url = new URL(href);
  if (isOnlyHere(url) && host.classAddress) url.hostname = host.classAddress;
  return url;
}
