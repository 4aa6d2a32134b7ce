/**
 * A mail filter may turn a link's # into %23, and a second filter that into %2523. The game is then
 * part of the path. Returns the address that was meant, or null if this is not such a link.
 */
export function mended(address: string): string | null {
  const { origin, pathname } = new URL(address);
  const [, site, game] = /^(.*?)%(?:25)*23(.*)$/.exec(pathname) ?? [];
  return site === undefined ? null : `${origin}${site}#${game}`;
}
