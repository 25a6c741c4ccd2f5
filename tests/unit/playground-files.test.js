import assert from "node:assert/strict";
import { File } from "node:buffer";
import { test } from "node:test";
import { placeRows } from "../../www/demo/playground/files/place.ts";
import { readTable } from "../../www/demo/playground/files/read.ts";

globalThis.CSS = { supports: (_, color) => /^(#[\da-f]+|red)$/.test(color) };

async function load(content, choices) {
  const table = await readTable(new File([content], "file"));
  return { ...table, ...placeRows(table, { ...table.mapping, ...choices }) };
}

const CITIES = [
  ["Zürich", 8.54, 47.37],
  ["São Paulo", -46.63, -23.55],
];
const csv = (header, row, end = "\n") => [header, ...CITIES.map((city) => row(...city))].join(end);
const plain = (header) => csv(header, (...cells) => cells.join());
const comma = (number) => String(number).replace(".", ",");
const feature = (geometry, properties = {}) => ({ type: "Feature", properties, geometry });
const points = (properties, place = (x, y) => [x, y]) =>
  CITIES.map(([name, x, y]) => feature({ type: "Point", coordinates: place(x, y) }, { name, ...properties }));
const collection = (features, rest) => JSON.stringify({ type: "FeatureCollection", features, ...rest });
const crs = (name) => ({ crs: { type: "name", properties: { name } } });
const metres = (x, y) =>
  [(x * Math.PI) / 180, Math.log(Math.tan(((90 + y) * Math.PI) / 360))].map((at) => at * 6378137);
const titled = (title) => `${title}\n${plain("name,longitude,latitude")}`;
const beside = (heading) => csv(`name,${heading},Longitude,Latitude`, (name, x, y) => [name, 30, x, y].join());

const SAME_CITIES = {
  "short headings": plain("name,lon,lat"),
  "headings with a subject": plain("name,pickupLng,pickup_lat"),
  "degrees as X and Y": csv("name,Y,X", (name, x, y) => [name, y, x].join()),
  "longitudes to 360": csv("name,lon,lat", (name, x, y) => [name, (x + 360) % 360, y].join()),
  "mixed line ends": plain("name,lon,lat\r").replace("\nSão", "\rSão"),
  "semicolons and a byte order mark": csv(
    "\uFEFFName;LATITUDE; Longitude ",
    (name, x, y) => [name, comma(y), comma(x)].join(";"),
    "\r\n;;\r\n",
  ),
  "quoted decimal commas": csv("Lat (°),Lng (°),Name", (name, x, y) => `"${comma(y)}","${comma(x)}",${name}`),
  "Latin-1 and hemispheres": Buffer.from(
    "sep=;\nname;lat;lon\nZürich;47.37° N;8.54° E\nSão Paulo;23.55 S;46.63 W",
    "latin1",
  ),
  "UTF-16": Buffer.from(
    csv("\uFEFFname\tlon\tlat", (...cells) => cells.join("\t"), "\r\n"),
    "utf16le",
  ),
  "a heading like a longitude's": beside("Long-term parking"),
  "a heading like a latitude's": beside("Lat pulldown"),
  "a column called Long": beside("Long"),
  "a title in brackets": titled("[Confidential] Store list"),
  "a title in braces": titled("{draft} Stores, 2024"),
  "a title with a lone quotation mark": titled('"Stores'),
  "a title that names the coordinates": titled("Latitude, Longitude"),
  "thirty lines of notes": titled("A note; of a kind\n".repeat(30)),
  "GeoJSON with a byte order mark": `\uFEFF${collection(points())}`,
  "properties named as markers' fields": collection(points({ id: 0, size: 1200, layer: -1, icon: {}, color: "dry" })),
  "Web Mercator": collection(points({}, metres), crs("urn:ogc:def:crs:EPSG::3857")),
};

for (const [kind, content] of Object.entries(SAME_CITIES)) {
  test(`a file with ${kind} puts its rows in their places`, async () => {
    const { markers, mapping, summary } = await load(content);
    const rounded = (value) => Number(value.toFixed(6));
    assert.deepEqual(
      markers.map(({ label, x, y, ...rest }) => [
        label,
        rounded(x),
        rounded(y),
        ...Object.values(rest).filter(Boolean),
      ]),
      CITIES,
    );
    assert.match(mapping.system, /degrees|mercator/);
    assert.equal(summary, "2 markers.");
  });
}

test("lengths are read with either decimal mark, and drawn flat", async () => {
  for (const content of ["X;Y\n1.234,5;10\n20;2.000,25", 'x,y\n"1,234.5",10\n20,"2,000.25"']) {
    const { markers, mapping } = await load(content);
    assert.deepEqual([markers.flatMap(({ x, y }) => [x, y]), mapping.system], [[1234.5, 10, 20, 2000.25], "up"]);
  }
  const { mapping, note } = await load(collection(points({}, metres), crs("EPSG:27700")));
  assert.deepEqual([mapping.system, note], ["up", "Its coordinates are EPSG:27700, so they are drawn flat."]);
});

test("what is left out is counted, with its cause", async () => {
  const line = feature({ type: "LineString", coordinates: [] });
  assert.equal(
    (await load(collection([...points(), feature(null), line, feature(null)]))).summary,
    "2 markers, and 3 features left out: feature 3 has no coordinates, with 1 more like it; " +
      "feature 4 is a LineString, and only points are read.",
  );
  assert.equal(
    (await load("Title\nlon,lat\n1,2\neast,3")).summary,
    `1 marker, and 1 row left out: row 4 has lon "east", which isn't a number.`,
  );
});

test("other columns can be chosen", async () => {
  const { markers } = await load("a,b,c\n1.5,2.5,red", { x: 1, y: 0, color: 2 });
  assert.deepEqual(JSON.parse(JSON.stringify(markers)), [{ x: 2.5, y: 1.5, color: "red" }]);
});

test("a file that can't be used says why", async () => {
  for (const [content, cause] of [
    ["\n", /it is empty/],
    ["", /it is empty/],
    ["name,age\nAda,36", /no columns named longitude and latitude, or x and y/],
    ["lon,lat\n", /no row with coordinates/],
    ["lat,lon\n139.7,35.7", /Are the columns swapped\?/],
    [collection([feature({ type: "Point", coordinates: [35.7, 139.7] })]), /Are the columns swapped\?/],
    ["lon,lat\n8,54,47,37", /row 2 has more cells than the header/],
    ['x,y\n"1,234",5', /may group digits or start decimals/],
    ['lon,lat,name\n1,2,"Oslo\n3,4,Bern', /row 2 has a quotation mark/],
    [Buffer.from([0x50, 0x4b, 3, 4, 20, 0, 6, 0, 8, 0, 0, 0, 0x21, 0, 0xdf, 0xa4]), /Save a workbook as CSV/],
    ['{"type": "FeatureCollection", "feat', /isn't valid JSON/],
    ['{"type": "Topology"}', /TopoJSON/],
  ])
    await assert.rejects(load(content), cause);
});
