// Where a page's main thread spends its time. Names show only in a build that keeps them.

const LISTED = 22;

/** Runs `play`, and gives the functions with the most time of their own, each with its share. */
export async function profile(page, play) {
  const session = await page.context().newCDPSession(page);
  await session.send("Profiler.enable");
  await session.send("Profiler.setSamplingInterval", { interval: 200 });
  await session.send("Profiler.start");
  await play();
  const { nodes } = (await session.send("Profiler.stop")).profile;
  const hits = new Map();
  for (const { callFrame, hitCount } of nodes) {
    const name = callFrame.functionName.replace(/::h[0-9a-f]{16}$/, "").slice(-60) || `line ${callFrame.lineNumber}`;
    hits.set(name, (hits.get(name) ?? 0) + hitCount);
  }
  const total = [...hits.values()].reduce((sum, count) => sum + count);
  const busiest = [...hits].sort((a, b) => b[1] - a[1]).slice(0, LISTED);
  return busiest.map(([name, count]) => `${((100 * count) / total).toFixed(1)}% ${name}`).join("\n");
}
