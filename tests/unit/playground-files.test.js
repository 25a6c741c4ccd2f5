import assert from "node:assert/strict";
import { File } from "node:buffer";
import { test } from "node:test";
import { placeRows } from "../../www/demo/playground/files/place.ts";
import { readTable } from "../../www/demo/playground/files/read.ts";

globalThis.CSS = { supports: (_, color) => /^(inherit|(color-mix\(in srgb, )?(#[\da-f]+|red)(, red\))?)$/.test(color) };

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
const sided = (header, cells) =>
  csv(header, (name, x, y) => [name, ...cells(Math.abs(y), y < 0 ? "S" : "N", Math.abs(x), x < 0 ? "W" : "E")].join());
const places = ({ markers }) => markers.map(({ x, y }) => [x, y]);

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
  "big-endian UTF-16": Buffer.from(plain("\uFEFFname,lon,lat"), "utf16le").swap16(),
  "degrees west and south": csv("name,Longitude (°W),Lat S", (name, x, y) => [name, -x, -y].join()),
  degrees_west: csv("name,lon [degrees_west],lat [degrees_north]", (name, x, y) => [name, -x, y].join()),
  "headings that explain the sign": plain("name,Longitude (west is negative),Latitude (N/S)"),
  "places' names in its headings": plain("name,U.S. West End longitude,U.S. West End latitude"),
  "hemisphere columns": sided("name,lat,N/S,lon,E/W", (y, ns, x, ew) => [y, ns, x, ew]),
  "hemisphere columns at the end": sided("name,lat,lon,lon_ref,Hemisphere", (y, ns, x, ew) => [y, x, ew, ns]),
  "hemisphere columns that come first": sided("name,a,lat,b,lon", (y, ns, x, ew) => [ns, y, ew, x]),
  "hemispheres before the numbers": sided("name,lat,lon", (y, ns, x, ew) => [ns + y, `${ew} ${x}`]),
  "both signs and hemispheres": "name,lat,lon\nZürich,47.37 N,8.54 East\nSão Paulo,-23.55 S,-46.63 W",
  "minutes and seconds": `name,lat,lon\nZürich,47°22'12"N,8° 32.4′ E\nSão Paulo,23 33 0 S,-46:37:48`,
  "columns of minutes and seconds":
    "name,LatD,LatM,LatS,NS,LonD,LonM,LonS,EW\nZürich,47,22,12,N,8,32,24,E\nSão Paulo,23,33,0,S,46,37,48,W",
  "a column of directions": csv("name,lon,lat,direction", (...cells) => [...cells, "S"].join()),
  "no header": csv("", (name, x, y) => [name, y, x].join()).trim(),
  "no header, but a title and decimal commas": csv("Cities;;", (name, x, y) => [comma(y), comma(x), name].join(";")),
  "a heading like a longitude's": beside("Long-term parking"),
  "a heading like a latitude's": beside("Lat pulldown"),
  "a column called Long": beside("Long"),
  "a title in brackets": titled("[Confidential] Store list"),
  "a title in braces": titled("{draft} Stores, 2024"),
  "a title with a lone quotation mark": titled('"Stores'),
  "a title that names the coordinates": titled("Latitude, Longitude"),
  "thirty lines of notes": titled("A note; of a kind\n".repeat(30)),
  "GeoJSON with a byte order mark": `\uFEFF${collection(points())}`,
  "properties named as markers' fields": collection(points({ id: 0, size: 1200, layer: -1, icon: {} })),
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

test("the whole file decides its encoding, which is named", async () => {
  const filler = (count) => "Station,1.5,2.5\n".repeat(count);
  for (const [text, written, named] of [
    [`Zürich,1,2\n${filler(450)}Málaga,3,4\nBogotá,5,6`, "utf8", "UTF-8"],
    [`Zürich,1,2\n${filler(450)}`, "utf8", "UTF-8"],
    [filler(2), "utf8", "ASCII"],
    [`${filler(20_000)}O’Hare,1,2`, "utf8", "UTF-8"],
    [`${filler(450)}São Paulo,1,2`, "latin1", "WINDOWS-1252"],
  ]) {
    const { markers, encoding } = await load(Buffer.from(`name,lon,lat\n${text}`, written));
    assert.deepEqual([markers.map(({ label }) => label), encoding], [text.match(/^[^,\n]+/gm), named]);
  }
});

test("a heading's hemisphere counts, unless the numbers have its sign already", async () => {
  for (const longitude of ["122.3", "-122.3", "122.3 W"])
    assert.deepEqual(places(await load(`Latitude (°N),Longitude (°W)\n47.6,${longitude}`)), [[-122.3, 47.6]]);
});

test("a file with no header loses no row, and says how it was read", async () => {
  const table = await load("1,Tokyo,139.65,35.68\n2,Zürich,8.54,47.37");
  assert.deepEqual(places(table).flat(), [139.65, 35.68, 8.54, 47.37]);
  assert.equal(table.note, "It has no header, so column 4 is taken for latitude and column 3 for longitude.");
  assert.deepEqual(places(await load("500,20\n700,4000", { x: 0, y: 1, system: "up" })).flat(), [500, 20, 700, 4000]);
});

test("a row that sums up the others is left out, but a place called Total is kept", async () => {
  const table = (...rows) => ["name,X,Y", "A,8.5,47.5", ...rows].join("\n");
  assert.equal(
    (await load(table("B,9.5,48.5", "Total,18,96"))).summary,
    '2 markers, and 1 row left out: row 4 is called "Total", so it is taken for a summary of other rows.',
  );
  for (const [rows, names] of [
    [["TOTAL:,8.5,47.5", "Average,8.5,47.5", "Source: a survey"], "A"],
    [["North Total,8.5,47.5", "B,1.5,2.5", "Subtotal,1.5,2.5", "Grand Total,10,50"], "A B"],
    [["Total,1.5,2.5", "Total Wine,1.5,2.5", "Total,3.5,4.5"], "A Total Total Wine Total"],
  ]) {
    const { markers, mapping } = await load(table(...rows));
    assert.deepEqual([markers.map(({ label }) => label).join(" "), mapping.system], [names, "degrees"]);
  }
});

test("one coordinate that is off the globe costs only its own row", async () => {
  for (const slip of [
    [2.3522, 488.566],
    [2.3522, 148.8566],
    [2352.2, 48.8566],
  ]) {
    const rows = [[8.5417, 47.3769], slip, [7.4474, 46.948]];
    const features = rows.map((coordinates) => feature({ type: "Point", coordinates }));
    for (const content of [`lon,lat\n${rows.join("\n")}`, `X,Y\n${rows.join("\n")}`, collection(features)]) {
      const table = await load(content);
      assert.deepEqual(places(table), [rows[0], rows[2]]);
      assert.match(table.summary, /left out: (row 3|feature 2) has .*, which is beyond (90|360)°\.$/);
    }
  }
});

test("a row whose colour can't be used is named, and drawn in the usual colour", async () => {
  const { markers, summary } = await load("Title\nlon,lat,color\n1,2,red\n3,4,inherit\n5,6,dry\n7,8,");
  assert.deepEqual(
    markers.map(({ color }) => color),
    ["red", undefined, undefined, undefined],
  );
  assert.equal(
    summary,
    `4 markers. The usual colour is used where row 4 has color "inherit", which isn't a colour, with 1 more like it.`,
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
    ["lat,lon\n8.5,47.4\n-46.6,-23.6\n-74,40.7\n151.2,-33.9\n139.7,35.7", /Are the columns swapped\?/],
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
