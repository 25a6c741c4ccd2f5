import { reason } from "./errors.js";

/** The whole URL of a path from the top of the site. Scripts are in assets/, whichever page runs them. */
export const siteUrl = (path: string) => new URL(`../${path}`, import.meta.url).href;

async function fetchAs<Content>(url: string, read: (response: Response) => Promise<Content>): Promise<Content> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return await read(response);
  } catch (error) {
    throw new Error(`${url.split("/").at(-1)} could not be loaded (${reason(error)})`);
  }
}

/** A JSON file of the site's own. */
export const fetchJson = <Content>(url: string) => fetchAs<Content>(url, (response) => response.json());

/** A text file of the site's own. */
export const fetchText = (url: string) => fetchAs(url, (response) => response.text());
