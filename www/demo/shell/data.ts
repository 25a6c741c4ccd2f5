import { reason } from "./errors.js";

/** The whole URL of a path from the top of the site. Scripts are in assets/, whichever page runs them. */
export const siteUrl = (path: string) => new URL(`../${path}`, import.meta.url).href;

/** A JSON file of the site's own. */
export async function fetchJson<Content>(url: string): Promise<Content> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return await response.json();
  } catch (error) {
    throw new Error(`${url.split("/").at(-1)} could not be loaded (${reason(error)})`);
  }
}
