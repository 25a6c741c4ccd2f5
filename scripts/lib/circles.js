/** Every node that `start` leads to, with the shortest way there. */
function routesFrom(graph, start) {
  const routes = new Map([...(graph.get(start) ?? [])].map((next) => [next, [start, next]]));
  for (const [node, route] of routes) {
    for (const next of graph.get(node) ?? []) if (!routes.has(next)) routes.set(next, [...route, next]);
  }
  return routes;
}

/** `graph` maps each file to those that it imports. Gives the shortest circle through each file that is on one. */
export function findCircles(graph) {
  const shortest = [...graph.keys()].sort().map((file) => routesFrom(graph, file).get(file));
  const circles = [];
  for (const circle of shortest.filter(Boolean).sort((a, b) => a.length - b.length)) {
    if (!circles.some((shown) => shown.includes(circle[0]))) circles.push(circle);
  }
  return circles.map((circle) => `Import circle: ${circle.join(" → ")}`);
}
