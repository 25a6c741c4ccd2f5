import type { Train } from "./feed.js";

/** Leaves out what people type in different ways: case, spaces, signs and filler words. */
const simplify = (text: string) => text.toLowerCase().replace(/\b(and|line|the|train)\b|[^\p{L}\d]/gu, "");

/** "VIC 12", "vic12" and "Victoria line 12" all find the same train, and "victoria" finds its whole line. */
export function search(trains: Train[], query: string): Train[] {
  const wanted = simplify(query);
  return trains.filter(({ id, route }) =>
    [id, id.replace(/^\S+/, route.line)].some((name) => simplify(name).includes(wanted)),
  );
}
